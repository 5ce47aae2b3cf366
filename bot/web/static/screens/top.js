// The bot's leaderboards, or a group's standings.

import { element } from "../dom.js";
import * as ui from "../shell/parts.js";
import { amend } from "../shell/places.js";
import { say } from "../words.js";

/** @import { Choices } from "./facts.js" */
/** @import { Offer } from "../types.js" */
/** @typedef {{place: number, name: string, figure: string, own: boolean}} Row */
/** @typedef {{title: string, rows: Row[], unranked?: boolean}} List */
/**
 * @typedef {object} Facts
 * @property {Choices} [chooser]
 * @property {Choices} [tabs]
 * @property {{name: string, earlier: string | null, later: string | null}} [paging]
 * @property {List[]} lists
 * @property {string} note
 * @property {Offer | null} offer
 */

/** @param {Facts} facts */
export const draw = ({ chooser, tabs, paging, lists, note, offer }) => [
  chooser ? ui.chooser(chooser, say("daily")) : "",
  tabs ? ui.chips(say("standings"), tabs, (page) => amend({ page })) : "",
  paging ? ui.pager(element("h2", {}, paging.name), "monday", paging.earlier, paging.later) : "",
  ...lists.map(listOf),
  ui.p("note", note),
  offer ? ui.button(offer.label, ui.asking(offer.action, offer.fields), "plain") : "",
];

/** @param {List} list */
function listOf({ title, rows, unranked }) {
  const items = rows.map(({ place, name, figure, own }) =>
    element(
      "li",
      { class: own ? "row own" : "row" },
      unranked ? "" : ui.span(`place place-${place}`, String(place)),
      ui.span("text", element("bdi", { class: "name" }, name), ui.span("detail", figure)),
    ),
  );
  const list = items.length
    ? element("ol", { class: "box" }, ...items)
    : ui.p("box padded detail", say("nobody"));
  return title ? ui.section(title, "", list) : list;
}
