// A press picks a card up, and becomes a drag only past a small distance; otherwise it is a tap.
// A tap plays the card, or leaves it chosen until a second one says where it goes.

import { last } from "../dom.js";
import { isRepeat } from "../taps.js";
import * as hand from "./hand.js";
import * as table from "./table.js";

/** @import { Card } from "./card.js" */
/** @import { Spot } from "./layout.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Map<Card, Spot>} Spots where the dragged cards lay */
/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Card | null} card none on the stock, or where there is none to lift
 * @property {Card | null} chosen by the tap before
 * @property {table.Seat} [aim] where a tap would put that
 * @property {string} pile
 * @property {Point} start
 * @property {number} reach how far it has been from where it began
 * @property {Spots} spots
 */

const DRAG_PIXELS = 5;
const SLIP = { pixels: 14, milliseconds: 220 }; // a drag this small was meant as a tap
const IN_HAND = 600;
const EDGE = 28;

/** @type {Press | null} */
let press = null;

export function start() {
  table.felt.addEventListener("pointerdown", down);
  table.felt.addEventListener("pointermove", move);
  table.felt.addEventListener("pointerup", up);
  table.felt.addEventListener("pointercancel", up);
  table.felt.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top } = table.felt.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @param {Spot | null} spot @param {Point} point */
function holds(spot, { x, y }) {
  if (!spot) return false;
  const [across, down] = [(x - spot.x) / spot.scale, (y - spot.y) / spot.scale];
  return (
    across >= -1 && across <= table.layout.width + 1 && down >= 0 && down <= table.layout.height
  );
}

/** @param {PointerEvent} event */
function down(event) {
  if (press || event.button || !table.seats.length || !hand.game) return;
  const start = pointOf(event);
  const stock = table.stock && holds(table.layout.spots[table.stock.id], start) && table.stock.id;
  // By where cards will land, not by where they are drawn: one in flight is in nobody's way.
  const under = Object.values(table.piles)
    .flat()
    .filter(({ spot }) => holds(spot, start));
  const top = stock ? null : last(under.sort((one, other) => one.level - other.level));
  const pickup = top && table.pickupOf(top);
  const [card, chosen] = [pickup ? top : null, hand.lifted];
  const aim = chosen && !stock ? aimAt(start, chosen, card) : undefined;
  const pile = stock || pickup?.pile || aim?.id;
  if (!pile) return chosen ? hand.drop() : undefined;
  press = { down: event, card, chosen, aim, pile, start, reach: 0, spots: new Map() };
  table.felt.setPointerCapture(event.pointerId);
  if (card && !aim) hand.lift(card);
}

/** The pile that a tap means for the chosen card, unless it is a change of mind.
 * @param {Point} point @param {Card} chosen @param {Card | null} other the card that is there */
function aimAt(point, chosen, other) {
  const seat = table.seats.filter(hand.takesDrops).find(({ id, kind }) => {
    const spot = table.layout.spots[id];
    const isBelow = kind === "column" && point.y > spot.y;
    return holds(spot, isBelow ? { x: point.x, y: spot.y } : point);
  });
  const pickup = table.pickupOf(chosen);
  if (!seat || !pickup || seat.id === pickup.pile) return undefined;
  const mayGo = hand.game?.targets(pickup)?.includes(seat.id) ?? true;
  return mayGo || !other || seat.suit ? seat : undefined;
}

/** @param {Press} held @param {PointerEvent} event */
function noteReach(held, { clientX, clientY }) {
  const { down } = held;
  held.reach = Math.max(held.reach, Math.hypot(clientX - down.clientX, clientY - down.clientY));
}

/** @param {PointerEvent} event */
function move(event) {
  if (press?.down.pointerId !== event.pointerId) return;
  noteReach(press, event);
  const { card, start, reach, spots } = press;
  const pickup = card && table.pickupOf(card);
  if (!pickup) return;
  if (!spots.size) {
    if (reach < DRAG_PIXELS) return;
    if (hand.lifted !== card) hand.lift(card);
    for (const each of table.packetOf(pickup)) {
      if (each.spot) spots.set(each, each.spot);
      table.held.add(each);
    }
  }
  scrollAtEdges(event);
  const { x, y } = pointOf(event);
  for (const [row, [each, spot]] of [...spots].entries()) {
    each.put({ ...spot, x: spot.x + x - start.x, y: spot.y + y - start.y }, IN_HAND + row);
  }
}

/** Only a zoomed table has anywhere to scroll to. @param {PointerEvent} event */
function scrollAtEdges({ clientX, clientY }) {
  if (!table.felt.classList.contains("zoomed")) return;
  const { left, top, right, bottom } = table.view.getBoundingClientRect();
  /** @param {number} at @param {number} low @param {number} high */
  const push = (at, low, high) => Math.min(at - low - EDGE, 0) + Math.max(at - high + EDGE, 0);
  table.view.scrollBy(push(clientX, left, right) / 2, push(clientY, top, bottom) / 2);
}

/** @param {PointerEvent} event */
function up(event) {
  if (press?.down.pointerId !== event.pointerId) return;
  noteReach(press, event);
  const { down, card, chosen, aim, pile, reach, spots } = press;
  press = null;
  if (event.type === "pointercancel") return hand.drop();
  const isBrief = event.timeStamp - down.timeStamp < SLIP.milliseconds;
  const isTap = reach < (isBrief || !card ? SLIP.pixels : DRAG_PIXELS);
  if (!isTap) return hand.drop(card && spots.size ? landing(card) : undefined);
  hand.drop();
  const repeats = isRepeat(down, event.timeStamp, pile);
  if (chosen && (aim || repeats)) hand.lift(chosen);
  if (aim) hand.drop(aim);
  else if (repeats) return;
  else if (!card) hand.deal();
  else if (table.pickupOf(card)?.pile !== pile)
    return; // it has just been played for them
  else if (!hand.picks()) hand.tap(card);
  else if (card !== chosen) hand.lift(card);
}

/** The pile that a card covers most; but a good part of a legal one is enough. @param {Card} card */
function landing(card) {
  const { spot } = card;
  const pickup = table.pickupOf(card);
  if (!spot || !pickup) return undefined;
  const { width, height, spots } = table.layout;
  const legal = hand.game?.targets(pickup) ?? [];
  /** @param {table.Seat} seat */
  const score = ({ id, kind }) => {
    const { x, y, scale } = spots[id];
    const bottom = kind === "column" ? Infinity : y + height * scale;
    const across = Math.min(spot.x + width, x + width * scale) - Math.max(spot.x, x);
    const down = Math.min(spot.y + height, bottom) - Math.max(spot.y, y);
    const share = (Math.max(across, 0) * Math.max(down, 0)) / (width * height);
    return share + Number(share > 0.2 && legal.includes(id));
  };
  const touched = table.seats.filter((seat) => hand.takesDrops(seat) && score(seat) > 0);
  return touched.sort((one, other) => score(other) - score(one))[0];
}
