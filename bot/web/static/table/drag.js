// A press picks a card up, and becomes a drag only past a small distance; otherwise it is a tap.

import * as session from "../game/session.js";
import * as hand from "./hand.js";
import * as table from "./table.js";

/** @import { Card } from "./card.js" */
/** @import { Spot } from "./layout.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Map<Card, Spot>} Spots where the dragged cards lay */
/** @typedef {{id: number, card: Card, pile: string, start: Point, at: number, spots: Spots}} Press */

const DRAG_PIXELS = 5;
const SLIP = { pixels: 14, milliseconds: 220 }; // a drag this small was meant as a tap
const DOUBLE_TAP_MILLISECONDS = 200; // from the first release to the second press
const IN_HAND = 600;
const EDGE = 28;

/** @type {Press | null} */
let press = null;
let lastTap = { pile: "", at: 0 };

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
  if (press || event.button || !table.seats.length) return;
  const start = pointOf(event);
  if (table.stock && holds(table.layout.spots[table.stock.id], start)) return hand.deal();
  // By where cards will land, not by where they are drawn: one in flight is in nobody's way.
  const under = Object.values(table.piles)
    .flat()
    .filter(({ spot }) => holds(spot, start));
  const card = under.sort((one, other) => one.level - other.level).at(-1);
  const pile = card && table.pickupOf(card)?.pile;
  if (!card || !pile) return;
  press = { id: event.pointerId, card, pile, start, at: event.timeStamp, spots: new Map() };
  table.felt.setPointerCapture(event.pointerId);
  hand.lift(card);
}

/** @param {PointerEvent} event */
function move(event) {
  if (press?.id !== event.pointerId) return;
  const { card, start, spots } = press;
  const pickup = table.pickupOf(card);
  if (!pickup) return;
  scrollAtEdges(event);
  const { x, y } = pointOf(event);
  if (!spots.size) {
    if (Math.hypot(x - start.x, y - start.y) < DRAG_PIXELS) return;
    for (const each of table.packetOf(pickup)) {
      if (each.spot) spots.set(each, each.spot);
      table.held.add(each);
    }
  }
  for (const [row, [each, spot]] of [...spots].entries()) {
    each.put({ ...spot, x: spot.x + x - start.x, y: spot.y + y - start.y }, IN_HAND + row);
  }
}

/** Only a zoomed table has anywhere to scroll to. @param {PointerEvent} event */
function scrollAtEdges({ clientX, clientY }) {
  const { left, top, right, bottom } = table.view.getBoundingClientRect();
  /** @param {number} at @param {number} low @param {number} high */
  const push = (at, low, high) => Math.min(at - low - EDGE, 0) + Math.max(at - high + EDGE, 0);
  table.view.scrollBy(push(clientX, left, right) / 2, push(clientY, top, bottom) / 2);
}

/** @param {PointerEvent} event */
function up(event) {
  if (press?.id !== event.pointerId) return;
  const { card, pile, start, at, spots } = press;
  press = null;
  if (event.type === "pointercancel") return hand.drop();
  const { x, y } = pointOf(event);
  const isBrief = event.timeStamp - at < SLIP.milliseconds;
  const slipped = isBrief && Math.hypot(x - start.x, y - start.y) < SLIP.pixels;
  if (spots.size && !slipped) return hand.drop(landing(card));
  hand.drop();
  // A double tap must not play the card that its first half has just uncovered.
  if (pile === lastTap.pile && at - lastTap.at < DOUBLE_TAP_MILLISECONDS) return;
  lastTap = { pile, at: event.timeStamp };
  if (table.pickupOf(card)?.pile === pile) hand.tap(card); // else it has just been played for them
}

/** The pile that a card covers most; but a good part of a legal one is enough. @param {Card} card */
function landing(card) {
  const { spot } = card;
  const pickup = table.pickupOf(card);
  if (!spot || !pickup) return undefined;
  const { width, height, spots } = table.layout;
  const legal = session.targets(pickup) ?? [];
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
