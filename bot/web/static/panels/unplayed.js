// The moves that were not played, each with its reason. The player may not be looking just then, so
// the list stays until they play on.

import { byId, last } from "../dom.js";
import { DEAL } from "../game/moves.js";
import { say } from "../words.js";
import { readingTime } from "./messages.js";

/** @import { Request } from "../types.js" */

/** @type {Record<string, string>} */
const SUITS = { C: "♣", S: "♠", H: "♥", D: "♦" };
/** @type {{reason: string, moves: string[]}[]} */
let listed = [];
let keptUntil = 0;
const list = byId("unplayed");

/** With the columns' names as the table has them.
 * @param {Request} request @param {import("../types.js").Pile[]} piles */
function nameOf({ action, fields, pickup, target }, piles) {
  if (action !== "move") return say(action);
  if (!pickup) return fields?.move === DEAL ? say("deal") : say("hint");
  const card = pickup.code[0].replace("T", "10") + SUITS[pickup.code[1]];
  const pile = piles.find(({ id }) => id === target);
  return target ? `${card} → ${pile && pile.kind !== "column" ? pile.name : target}` : card;
}

/** @param {Request} request @param {string} reason @param {import("../types.js").Pile[]} piles */
export function add(request, reason, piles) {
  if (last(listed)?.reason !== reason) listed.push({ reason, moves: [] });
  last(listed)?.moves.push(nameOf(request, piles));
  const lines = listed.flatMap((each) => [each.moves.join(" · "), each.reason]);
  const words = [say("not-played"), ...lines].join("\n");
  list.textContent = words;
  list.classList.toggle("long", list.scrollHeight > list.clientHeight); // and so takes a finger
  keptUntil = performance.now() + Math.min(readingTime(words), 5000);
}

export function giveWay() {
  if (!listed.length || performance.now() < keptUntil) return;
  listed = [];
  list.replaceChildren();
}
