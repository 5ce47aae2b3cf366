// The cards that the player has picked up, by pointer or by keyboard.

import * as session from "../game/session.js";
import { haptic } from "../telegram.js";
import * as table from "./table.js";

/** @import { Card } from "./card.js" */

/** @type {Card | null} */
export let lifted = null;

/** @param {Card} card */
export function lift(card) {
  lifted = card;
  haptic("light");
  refresh();
}

/** After any change: the list of targets may have come, or the card may have gone. */
export function refresh() {
  const pickup = lifted && table.pickupOf(lifted);
  const packet = pickup ? table.packetOf(pickup) : [];
  table.mark(
    "lifted",
    packet.map(({ node }) => node),
  );
  table.mark("target", ((pickup && session.targets(pickup)) ?? []).map(table.topOf));
}

/** Puts the cards on a pile, or with none, back. @param {table.Seat} [seat] */
export function drop(seat) {
  const pickup = lifted && table.pickupOf(lifted);
  lifted = null;
  table.held.clear();
  refresh();
  // Any foundation will do for the one that bears the card's suit.
  const own = seat?.suit && table.seats.find(({ suit }) => suit === pickup?.code[1]);
  const target = (own || seat)?.id;
  if (!pickup || !target || target === pickup.pile) return void table.show([]);
  haptic("light");
  session.move(pickup, target);
}

/** Plays a card's best move. @param {Card} card */
export function tap(card) {
  const pickup = table.pickupOf(card);
  if (!pickup) return;
  haptic("light");
  // Where only one pile takes cards, a quick tap need not wait to be told which is best.
  const [only, another] = table.seats.filter(takesDrops);
  const isPlain = !session.isSettled() && !another && only.id !== pickup.pile;
  session.move(pickup, isPlain ? only.id : undefined);
}

export function deal() {
  if (!table.stock) return;
  haptic("light");
  session.deal();
}

/** @param {table.Seat} seat */
export const takesDrops = ({ kind }) => !["stock", "place", "run"].includes(kind);
