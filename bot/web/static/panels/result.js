// A game's end, and the advice on the way there.

import { element } from "../dom.js";
import { DEAL, read } from "../game/moves.js";
import * as table from "../table/table.js";
import { share } from "../telegram.js";
import { say } from "../words.js";
import { notice } from "./messages.js";
import * as sheet from "./sheet.js";

/** @import { Board } from "../types.js" */

/** @param {Board} board */
function waysOn({ offers, share: result }) {
  const buttons = sheet.offerButtons(offers);
  const sharing = result && sheet.button(result.label, () => share(result));
  if (sharing) buttons.splice(1, 0, sharing);
  return buttons;
}

/** @param {Board} board */
export function openResult(board) {
  const strip = element("p", { class: "shared" }, board.share?.text ?? "");
  sheet.open(say("won"), sheet.prose(board.lines.join("\n")), strip, sheet.choices(waysOn(board)));
}

/** Shows what the board has to say, or with none, nothing. @param {Board | null} board */
export function advise(board) {
  const [hint, speaks] = [board?.hint, Boolean(board?.advised || board?.offers.length)];
  const buttons = board && speaks ? waysOn(board) : [];
  if (hint) {
    buttons.unshift(
      sheet.offerButton({ label: say("play-it"), action: "move", fields: hint }, true),
    );
  }
  const lines = board?.status === "won" ? [say("won")] : board && speaks ? board.lines : [];
  table.cover(notice(lines, buttons));

  const move = board && hint && hint.move !== DEAL ? read(board.cards, hint.move) : null;
  const stock = hint && table.stock ? table.topOf(table.stock.id) : undefined;
  table.mark("hinted", [move && !hint?.turns ? table.piles[move.pile][move.row]?.node : stock]);
  table.mark("hint-target", move ? [table.topOf(move.target)] : []);
}
