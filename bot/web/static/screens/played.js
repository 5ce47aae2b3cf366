// One of the table's games: to resume, review, watch or share.

import { opened } from "../game/session.js";
import { review, watch } from "../panels/looking-back.js";
import * as ui from "../shell/parts.js";
import { toTable } from "../shell/places.js";
import { sketch } from "../shell/sketch.js";
import { share } from "../telegram.js";
import { say } from "../words.js";

/** @import { Figure, GameRow, Picture } from "./facts.js" */
/** @import { Share, Stamp } from "../types.js" */
/**
 * @typedef {object} Facts
 * @property {Stamp} stamp
 * @property {Picture} picture
 * @property {Figure[]} figures
 * @property {string[]} notes
 * @property {Record<"resume" | "review" | "watch", boolean>} can
 * @property {Share | null} share
 */

/** @param {GameRow & Facts} facts */
export function draw({ id, stamp, outcome, state, picture, figures, notes, can, share: result }) {
  const resume = outcome === "playing" ? toTable : ui.asking("resume", { id });
  const ways = [
    can.review
      ? ui.row(ui.badge("search"), say("review"), [], () => opened.then(() => review(stamp)))
      : "",
    can.watch
      ? ui.row(ui.badge("watch"), say("watch"), [], () => opened.then(() => watch(stamp)))
      : "",
    result ? ui.row(ui.badge("share"), say("share"), [], () => share(result)) : "",
  ].filter(Boolean);
  return [
    ui.div(
      "hero wide",
      sketch(picture),
      ui.div("words", ui.p("verdict about", state), ...notes.map((note) => ui.p("line", note))),
      can.resume ? ui.div("buttons", ui.button(say("continue"), resume, "gold", "play")) : "",
    ),
    ways.length ? ui.box(...ways) : "",
    ui.box(ui.tiles(figures)),
  ];
}
