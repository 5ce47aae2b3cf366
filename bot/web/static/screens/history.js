// The table's games: the open ones, and then the others by day.

import * as ui from "../shell/parts.js";
import { amend, toTab } from "../shell/places.js";
import { say } from "../words.js";

/** @typedef {import("./facts.js").GameRow & {heading: string}} Game */

/** @param {{games: Game[], page: number, pages: number, note: string}} facts */
export function draw({ games, page, pages, note }) {
  if (!games.length) {
    const choose = ui.button(say("choose-game"), () => toTab("games"), "main");
    return [ui.notice("history", say("no-history"), choose)];
  }
  /** @param {number} other */
  const to = (other) => (other < 1 || other > pages ? null : () => amend({ page: String(other) }));
  const paging = ui.div(
    "pager",
    ui.iconButton("back", say("later"), to(page - 1)),
    `${page} / ${pages}`,
    ui.iconButton("next", say("earlier"), to(page + 1)),
  );
  const sections = [...new Set(games.map(({ heading }) => heading))].map((title) => {
    const own = games.filter(({ heading }) => heading === title);
    return ui.section(title, "", ui.box(...own.map(ui.gameRow)));
  });
  return [pages > 1 ? paging : "", ...sections, note ? ui.p("note", note) : ""];
}
