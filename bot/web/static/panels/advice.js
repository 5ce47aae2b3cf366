// The notice beside the cards: a hint, a warning, or the ways on from a loss.

import { byId } from "../dom.js";
import { DEAL } from "../game/moves.js";
import { point } from "../table/pointing.js";
import * as table from "../table/table.js";
import { share } from "../telegram.js";
import { say } from "../words.js";
import * as sheet from "./sheet.js";

/** @import { Board } from "../types.js" */

const notice = byId("notice");
let isAway = false;
let shownWays = "";

byId("dismiss").addEventListener("click", () => {
  isAway = true;
  show(null);
});

/** @param {Board} board */
export const hasAny = (board) => !board.result && (board.advised || board.offers.length > 0);

/** A warning that has been put away stays away, until there is something new to say.
 * @param {Board} board @param {Board | null} before */
export function renew(board, before) {
  const isAsBefore = board.game === before?.game && board.status === before.status;
  isAway &&= isAsBefore && hasAny(before) && !board.advised;
}

/** @param {Board | null} board */
export function show(board) {
  const shown = board && !isAway && hasAny(board) ? board : null;
  notice.hidden = !shown;
  byId("play").classList.toggle("advised", Boolean(shown));
  if (shown) fill(shown);
  const isAtFoot = shown && getComputedStyle(notice).position !== "absolute";
  table.cover(isAtFoot ? notice.offsetHeight + 6 : 0);
  point(shown?.hint ? { hint: shown.hint.turns ? DEAL : shown.hint.move } : {});
}

/** @param {Board} board */
function fill({ lines, hint, offers, share: shared }) {
  byId("advice").textContent = lines.join("\n");
  const ways = hint ? [{ label: say("play-it"), action: "move", fields: hint }, ...offers] : offers;
  // Buttons that were made anew would lose the focus, or a press that is under way.
  const wanted = JSON.stringify([ways, shared]);
  if (wanted === shownWays) return;
  shownWays = wanted;
  const sharing = shared ? [sheet.button(shared.label, () => share(shared))] : [];
  byId("ways").replaceChildren(...sheet.offerButtons(ways), ...sharing);
}
