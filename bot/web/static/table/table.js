// Draws the piles. They are always as the player last left them: animation only catches up, so
// nothing ever waits for it.

import { art, byId, element, last } from "../dom.js";
import { FACE_DOWN } from "../game/moves.js";
import { preferred } from "../preferences.js";
import { cardName } from "../words.js";
import { transformOf } from "./card.js";
import { follow } from "./follow.js";
import { layOut, spread } from "./layout.js";
import { pace } from "./pace.js";
import { land } from "./sounds.js";

/** @import { Board, Cards, Pile, Pinned } from "../types.js" */
/** @import { Card } from "./card.js" */
/** @import { Layout, Spot } from "./layout.js" */
/** @import { Pickup } from "../game/moves.js" */
/** @typedef {Pile & {group: HTMLElement, slot: HTMLElement, described?: number}} Seat */

export const felt = byId("table");
export const view = byId("window");
/** @type {Seat[]} */
export let seats = [];
/** @type {Seat | undefined} */
export let stock;
/** @type {import("./follow.js").Piles} */
export let piles = {};
/** @type {Layout} */
export let layout;
/** Cards in the player's hand stay where the hand has them. @type {Set<Card>} */
export const held = new Set();
const count = element("span", { id: "count", "aria-hidden": "true" });
let largePrint = false;
let covered = 0;
let laid = "";
let isPlayable = true;

/** @param {Board["theme"]} theme */
export function paint({ inks, back, large }) {
  const { style, dataset } = document.documentElement;
  for (const [name, colour] of Object.entries(inks)) style.setProperty(`--${name}`, colour);
  dataset.back = back;
  largePrint = large;
  refit();
}

/** Lays out a game, unless it is the one that lies there.
 * @param {string} name @param {Pile[]} plan @param {Cards} cards @param {boolean} fresh */
export function lay(name, plan, cards, fresh = false) {
  if (name === laid) return;
  setUp(plan);
  fill(cards, fresh);
  laid = name;
}

/** Whether the cards are buttons, or only pictures. @param {boolean} playable */
export function allowPlay(playable) {
  isPlayable = playable;
  for (const seat of seats) seat.described = undefined;
}

/** Clears the table for another game. @param {Pile[]} plan */
export function setUp(plan) {
  laid = "";
  seats = plan.map((pile) => {
    const slot = element("div", { class: `slot ${pile.kind}`, "aria-label": pile.name });
    slot.dataset.id = pile.id;
    if (pile.suit) slot.append(art(pile.suit, "sign"));
    if (pile.kind === "run") slot.append(art("scorpion", "sign"));
    const attributes = { role: "group", "aria-label": pile.name, "data-pile": pile.id };
    return { ...pile, slot, group: element("div", attributes, slot) };
  });
  stock = seats.find(({ kind }) => kind === "stock");
  piles = Object.fromEntries(seats.map(({ id }) => [id, []]));
  held.clear();
  count.replaceChildren();
  felt.replaceChildren(...seats.map(({ group }) => group), count);
  refit();
}

/** @param {number | null} delay null for at once */
export function refit(delay = null) {
  if (!seats.length) return;
  const wishes = { covered, large: largePrint, onRight: preferred("stock") === "right" };
  layout = layOut(seats, felt.clientWidth, felt.clientHeight, wishes);
  for (const [side, size] of Object.entries(layout.clear)) {
    view.parentElement?.style.setProperty(`--clear-${side}`, `${size}px`);
  }
  for (const size of /** @type {const} */ (["width", "height", "index"])) {
    document.body.style.setProperty(`--card-${size}`, `${layout[size]}px`);
  }
  document.body.classList.toggle("sideways", layout.sideways);
  for (const seat of seats) {
    seat.slot.style.transform = transformOf(layout.spots[seat.id]);
    seat.described = undefined;
  }
  arrange(() => delay);
}

/** Keeps the cards clear of something that lies over the table's foot. @param {number} height */
export function cover(height) {
  if (height === covered) return;
  covered = height;
  refit(0);
}

/**
 * Shows each picture of the piles in turn, and returns how many milliseconds that takes.
 * @param {Cards[]} pictures
 */
export function show(pictures) {
  for (const card of Object.values(piles).flat()) card.beat = 0;
  const gone = pictures.flatMap((cards, beat) => follow(piles, cards, beat));
  const interval = pace() * Math.min(0.55, 9 / pictures.length);
  const takes = arrange((card, flying) => card.beat * interval + (flying * pace()) / 9);
  for (const card of gone) {
    card.stack(0);
    card.node.setAttribute("inert", "");
    setTimeout(() => card.node.remove(), takes + pace());
  }
  return takes;
}

/** Fills a cleared table, from the stock if the game has only just been dealt.
 * @param {Cards} cards @param {boolean} fresh */
export function fill(cards, fresh) {
  follow(piles, cards, 0);
  const deck = stock ? layout.spots[stock.id] : { x: felt.clientWidth / 2, y: -200, scale: 1 };
  arrange(() => null);
  if (!fresh || !pace()) return;
  const dealt = seats
    .filter((seat) => seat !== stock)
    .flatMap(({ id }) => [...piles[id].entries()]);
  dealt.sort(([one], [other]) => one - other);
  const delays = dealt.map((_, n) => (n / dealt.length) * pace() * 4);
  for (const [n, [, card]] of dealt.entries()) card.dealFrom(deck, delays[n]);
  land(delays);
}

/**
 * Sends each card to its spot, and returns when the last one will have landed.
 * @param {(card: Card, flying: number) => number | null} delayOf null for at once
 */
function arrange(delayOf) {
  const duration = pace();
  /** @type {(() => void)[]} */
  const changes = []; // all is measured before anything is changed, to lay the page out once
  /** @type {number[]} */
  const landings = [];
  let [takes, flying] = [0, 0];
  for (const seat of seats) {
    const cards = piles[seat.id];
    const codes = cards.map(({ code }) => code);
    const spots = spread(layout, seat, codes);
    const changedBefore = changes.length;
    for (const [row, card] of cards.entries()) {
      const [spot, level, was] = [spots[row], 1 + (seat.at?.[1] ?? row), card.spot];
      const arrives = card.node.parentNode !== seat.group;
      const moves =
        !held.has(card) && (was?.x !== spot.x || was.y !== spot.y || card.level !== level);
      if (!arrives && !moves && card.code === card.shown) continue;
      // Cards that are dealt, or that leave as a run, go one after another.
      const inFile = seat.kind === "run" || (card.shown === FACE_DOWN && seat.kind !== "stock");
      const delay = duration && was ? delayOf(card, arrives && inFile ? flying++ : 0) : null;
      const from = moves && was && delay !== null && (card.midFlight() ?? transformOf(was));
      takes = Math.max(takes, (delay ?? 0) + duration);
      if (arrives && was) landings.push((delay ?? 0) + 0.6 * duration);
      changes.push(() => {
        if (arrives) (cards[row - 1]?.node ?? seat.slot).after(card.node);
        card.turn(delay);
        if (from) card.fly(from, spot, level, delay, arrives || card.level > level);
        else if (moves) card.put(spot, level);
      });
    }
    const isAsBefore = changes.length === changedBefore && seat.described === cards.length;
    if (!isAsBefore) changes.push(() => describe(seat, spots));
  }
  for (const change of changes) change();
  shadeCoveredPlaces();
  land(landings);
  return takes;
}

/** Shades the cards that cannot be lifted.
 * @param {Pinned} pinned @param {Cards} [cards] how they lay when that was said, if not as now */
export function dim(pinned, cards) {
  for (const [id, pile] of Object.entries(piles)) {
    // A column that has lost cards since stays as it was, but for its last.
    const holds = !cards || cards[id].every((code, row) => pile[row]?.code === code);
    const first = holds ? (pinned[id] ?? 0) : 0;
    for (const [row, { node }] of pile.entries()) {
      const stays = !holds && row < pile.length - 1 && node.classList.contains("pinned");
      node.classList.toggle("pinned", row < first || stays);
    }
  }
}

function shadeCoveredPlaces() {
  const taken = seats.flatMap(({ id, at }) => (at && piles[id].length ? [at] : []));
  for (const { at, group } of seats) {
    const isCovered =
      at &&
      taken.some(([left, row]) => row > at[1] && Math.abs(left - at[0]) < 1 && row - at[1] < 2);
    group.classList.toggle("covered", Boolean(isCovered));
  }
}

/** What shows of each card, to the eye and to a screen reader.
 * @param {Seat} seat @param {Spot[]} spots */
function describe(seat, spots) {
  const { id, kind, slot, group, name } = seat;
  const cards = piles[id];
  seat.described = cards.length;
  const isStock = kind === "stock";
  const takesCards = isStock || (!cards.length && kind !== "place" && kind !== "run");
  present(slot, takesCards ? "button" : null, isStock ? `${name}: ${cards.length}` : name);
  group.toggleAttribute("hidden", kind === "place" && !cards.length);
  if (isStock) {
    const { x, y, scale } = layout.spots[id];
    const foot = { x: x + (layout.width * scale) / 2, y: y + layout.height * scale, scale: 1 };
    count.textContent = String(cards.length || "");
    count.style.transform = `${transformOf(foot)} translate(-50%, -125%)`;
  }
  for (const [row, { node, code }] of cards.entries()) {
    const [spot, next] = [spots[row], spots[row + 1]];
    const buried = next?.x === spot.x && next.y === spot.y;
    const inReach = code !== FACE_DOWN && (kind === "column" || !next);
    present(node, buried || isStock ? null : inReach ? "button" : "img", cardName(code));
    node.classList.toggle("buried", buried);
    node.classList.toggle("fanned", next?.x > spot.x);
    node.classList.toggle("overlaid", kind === "column" && Boolean(next));
    const strip = next?.y > spot.y ? (next.y - spot.y) / layout.index : 1;
    node.style.setProperty("--squeeze", Math.min(Math.max(strip, 0.4), 1).toFixed(2));
  }
}

/** @param {HTMLElement} node @param {string | null} role null hides it @param {string} name */
function present(node, role, name) {
  const isButton = role === "button" && isPlayable;
  node.setAttribute("role", isButton ? "button" : "img");
  node.setAttribute("aria-label", name);
  if (role) node.removeAttribute("aria-hidden");
  else node.setAttribute("aria-hidden", "true");
  if (isButton) node.tabIndex = -1;
  else node.removeAttribute("tabindex");
}

/** Null if it lies face down, or under another that must stay.
 * @param {Card} card @returns {Pickup | null} */
export function pickupOf(card) {
  const seat = seats.find(({ id }) => piles[id].includes(card));
  if (!seat || seat.kind === "run" || card.code === FACE_DOWN) return null;
  const row = piles[seat.id].indexOf(card);
  const inReach = seat.kind === "column" || row === piles[seat.id].length - 1;
  return inReach ? { pile: seat.id, row, code: card.code } : null;
}

/** @param {Pickup} pickup */
export const packetOf = ({ pile, row }) => piles[pile].slice(row);

/** A pile's top card, or its empty slot. @param {string} id */
export const topOf = (id) => last(piles[id])?.node ?? seats.find((seat) => seat.id === id)?.slot;

/** Gives these nodes a class, and takes it from all others.
 * @param {string} name @param {(HTMLElement | undefined)[]} nodes */
export function mark(name, nodes) {
  for (const node of felt.querySelectorAll(`.${name}`)) node.classList.remove(name);
  for (const node of nodes) node?.classList.add(name);
}
