// The table by keyboard and by screen reader: one stop for Tab, and arrows within it.

import { announce } from "../panels/messages.js";
import { say } from "../words.js";
import * as hand from "./hand.js";
import * as table from "./table.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {ParentNode} parent */
const stopsIn = (parent) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[role=button]:not([inert])")]);

export function start() {
  // A pointer's clicks have been dealt with as presses; a screen reader's come with none.
  let pressedAt = -Infinity;
  table.felt.addEventListener("pointerup", ({ timeStamp }) => {
    pressedAt = timeStamp;
  });
  table.felt.addEventListener("click", ({ target, timeStamp }) => {
    const node = /** @type {Element} */ (target).closest("[role=button]");
    if (node && timeStamp - pressedAt > 500) choose(node, false);
  });
  table.felt.addEventListener("focusin", keepOneStop);
}

export function keepOneStop() {
  const stops = stopsIn(table.felt);
  const current =
    stops.find((node) => node === document.activeElement) ?? stops.find((node) => !node.tabIndex);
  for (const node of stops) {
    const index = node === (current ?? stops[0]) ? 0 : -1;
    if (node.tabIndex !== index) node.tabIndex = index;
  }
}

/** Whether the key was one of the table's. @param {KeyboardEvent} event */
export function takeKey({ key, shiftKey }) {
  const node = document.activeElement;
  if (key in ARROWS) step(node, ...ARROWS[key]);
  else if (key === "Enter" && node && table.felt.contains(node)) choose(node, shiftKey);
  else if (key === "Escape" && hand.lifted) hand.drop();
  else return false;
  return true;
}

/** @param {Element | null} node @param {number} across @param {number} down */
function step(node, across, down) {
  const piles = table.seats.map(({ group }) => stopsIn(group)).filter((stops) => stops.length);
  const at = piles.findIndex((stops) => stops.some((stop) => stop === node));
  const stops = piles[at < 0 ? 0 : (at + across + piles.length) % piles.length] ?? [];
  const row = down && at >= 0 ? stops.indexOf(/** @type {HTMLElement} */ (node)) + down : Infinity;
  stops[Math.min(Math.max(row, 0), stops.length - 1)]?.focus();
}

/** @param {Element} node @param {boolean} pickingUp */
function choose(node, pickingUp) {
  const seat = table.seats.find(({ group }) => group.contains(node));
  if (!seat) return;
  const card = table.piles[seat.id].find((each) => each.node === node);
  if (hand.lifted) hand.drop(hand.takesDrops(seat) ? seat : undefined);
  else if (seat.kind === "stock") hand.deal();
  else if (card && !pickingUp) hand.tap(card);
  else if (card) {
    hand.lift(card);
    announce(say("picked-up"));
  }
}
