// The notice over the table's foot: a hint, a warning, or the ways on from an ending.

import { byId } from "../dom.js";
import { DEAL, read } from "../game/moves.js";
import * as table from "../table/table.js";
import { say } from "../words.js";
import { waysOn } from "./result.js";

/** @import { Board } from "../types.js" */

const notice = byId("notice");
let isAway = false;
let shownWays = "";

byId("dismiss").addEventListener("click", () => {
  isAway = true;
  show(null);
});

/** @param {Board} board */
export const hasAny = (board) => board.advised || board.offers.length > 0;

/** A warning that has been put away stays away, until there is something new to say. A win's
 * notice waits for `recall`, or the result would open over a finger on its way to a button.
 * @param {Board} board @param {Board | null} before */
export function renew(board, before) {
  const sameGame = board.game === before?.game;
  if (sameGame && board.status !== before.status) isAway = board.status === "won";
  else isAway &&= sameGame && hasAny(before) && !board.advised;
}

/** @param {Board} board */
export function recall(board) {
  isAway = false;
  show(board);
}

/** @param {Board | null} board */
export function show(board) {
  notice.hidden = isAway || !board || !hasAny(board);
  const hint = notice.hidden ? null : board?.hint;
  if (board && !notice.hidden) {
    const playIt = hint ? [{ label: say("play-it"), action: "move", fields: hint }] : [];
    byId("advice").textContent = board.status === "won" ? say("won") : board.lines.join("\n");
    byId("dismiss").hidden = board.status === "won";
    const ways = { ...board, offers: [...playIt, ...board.offers] };
    // Buttons that were made anew would lose the focus, or a press that is under way.
    const wanted = JSON.stringify([ways.offers, ways.share]);
    if (wanted !== shownWays) byId("ways").replaceChildren(...waysOn(ways));
    shownWays = wanted;
  }
  table.cover(notice.hidden ? 0 : notice.offsetHeight + 6);

  const move = board && hint && hint.move !== DEAL ? read(board.cards, hint.move) : null;
  const stock = hint && table.stock ? table.topOf(table.stock.id) : undefined;
  table.mark("hinted", [move && !hint?.turns ? table.piles[move.pile][move.row]?.node : stock]);
  table.mark("hint-target", move ? [table.topOf(move.target)] : []);
}
