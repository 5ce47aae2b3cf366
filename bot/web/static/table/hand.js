// The cards that the player has picked up, by pointer or by keyboard.

import * as session from "../game/session.js";
import { preferred } from "../preferences.js";
import { haptic } from "../telegram.js";
import * as table from "./table.js";

/** @import { Card } from "./card.js" */

/** @typedef {Pick<typeof session, "targets" | "move" | "deal" | "isSettled">} Game */

/** @type {Card | null} */
export let lifted = null;
/** What the moves are made in: the game in hand, another, or none if the cards are only to be seen.
 * @type {Game | null} */
export let game = session;

/** @param {Game | null} other */
export function playWith(other) {
  game = other;
  table.allowPlay(Boolean(other));
  if (table.seats.length) drop();
}

/** Whether a tap picks a card up. Where only one pile takes cards, there is nothing to choose. */
export const picks = () =>
  preferred("taps") === "pick" && table.seats.filter(takesDrops).length > 1;

/** Any foundation will do for the one that bears the card's suit.
 * @param {table.Seat} seat @param {Card} card */
export const meant = (seat, { code }) =>
  (seat.suit && table.seats.find(({ suit }) => suit === code[1])) || seat;

/** @param {Card} card */
export function lift(card) {
  lifted = card;
  haptic("light");
  refresh();
}

/** After any change: the list of targets may have come, or the card may have gone. */
export function refresh() {
  const pickup = lifted && table.pickupOf(lifted);
  if (!pickup) lifted = null;
  const packet = pickup ? table.packetOf(pickup) : [];
  table.mark(
    "lifted",
    packet.map(({ node }) => node),
  );
  table.mark("target", ((pickup && game?.targets(pickup)) ?? []).map(table.topOf));
}

/** Puts the cards on a pile, or with none, back. @param {table.Seat} [seat] */
export function drop(seat) {
  const pickup = lifted && table.pickupOf(lifted);
  const target = seat && lifted && meant(seat, lifted).id;
  lifted = null;
  table.held.clear();
  refresh();
  if (!pickup || !target || target === pickup.pile) return void table.show([]);
  haptic("light");
  game?.move(pickup, target);
}

/** Plays a card's best move. @param {Card} card */
export function tap(card) {
  const pickup = table.pickupOf(card);
  if (!pickup) return;
  haptic("light");
  // Where only one pile takes cards, a quick tap need not wait to be told which is best.
  const [only, another] = table.seats.filter(takesDrops);
  const isPlain = !game?.isSettled() && !another && only.id !== pickup.pile;
  game?.move(pickup, isPlain ? only.id : undefined);
}

export function deal() {
  if (!table.stock) return;
  haptic("light");
  game?.deal();
}

/** @param {table.Seat} seat */
export const takesDrops = ({ kind }) => !["stock", "place", "run"].includes(kind);
