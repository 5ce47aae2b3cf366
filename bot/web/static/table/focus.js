// The table by keyboard and by screen reader: one stop for Tab, and arrows within it.

import { byId, last } from "../dom.js";
import { announce } from "../panels/messages.js";
import { say } from "../words.js";
import * as hand from "./hand.js";
import * as table from "./table.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {ParentNode} parent */
const stopsIn = (parent) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[role=button]:not([inert])")]);

/** What had the focus last, and in which pile. @type {{node?: Element, pile?: string}} */
let latest = {};

export function start() {
  // Only a screen reader's click comes this far: see taps.js.
  table.felt.addEventListener("click", ({ target }) => {
    const node = /** @type {Element} */ (target).closest("[role=button]");
    if (node) choose(node, false);
  });
  table.felt.addEventListener("focusin", keepOneStop);
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    latest = { node: target, pile: target.closest("[data-pile]")?.getAttribute("data-pile") ?? "" };
  });
  // The page moves the focus by itself, which `:focus-visible` would show to a finger too.
  for (const type of ["keydown", "keyup", "pointerdown"]) {
    addEventListener(type, () => document.body.classList.toggle("keyed", type !== "pointerdown"));
  }
  addEventListener("focus", () => setTimeout(recover));
  addEventListener("focusout", () => setTimeout(recover));
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "inert", "role"] };
  new MutationObserver(recover).observe(document.body, changes);
  recover();
}

/** @param {Element | null} node */
const holdsFocus = (node) =>
  node?.matches("button, input, select, [tabindex]") && !node.closest("[hidden], [inert]");

/** Whatever had the focus may have been buried, played, hidden or replaced. */
function recover() {
  // Without the focus, the page must not take it from the chat that frames it.
  if (!document.hasFocus() || holdsFocus(document.activeElement)) return;
  const seat = table.seats.find(({ id }) => id === latest.pile);
  const heirs = [
    latest.node?.isConnected ? latest.node : undefined,
    seat && last(stopsIn(seat.group)),
    ...(seat ? stopsIn(table.felt) : []),
    byId("result"),
    byId("strip"),
    table.felt,
    byId("screen"),
    byId("sheet-body"),
  ];
  const heir = /** @type {HTMLElement | undefined} */ (
    heirs.find((node) => holdsFocus(node ?? null))
  );
  heir?.focus({ preventScroll: true });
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
  const current = table.felt.querySelector("[tabindex='0']");
  if (node === table.felt && current instanceof HTMLElement) return current.focus();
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
  else if (card && !pickingUp && !hand.picks()) hand.tap(card);
  else if (card) {
    hand.lift(card);
    announce(say("picked-up"));
  }
}
