// A game's end, and the ways on from it.

import { element } from "../dom.js";
import { share } from "../telegram.js";
import { say } from "../words.js";
import * as sheet from "./sheet.js";

/** @import { Board } from "../types.js" */

/** @param {Board} board */
export function waysOn({ offers, share: result }) {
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
