// The table's games, the open ones first.

import * as ui from "../shell/parts.js";
import { amend, toTab } from "../shell/places.js";
import { say } from "../words.js";

/** @param {{games: import("./facts.js").GameRow[], page: number, pages: number, note: string}} facts */
export function draw({ games, page, pages, note }) {
  if (!games.length) {
    return [
      ui.notice(
        "history",
        say("no-history"),
        ui.button(say("choose-game"), () => toTab("games"), "main"),
      ),
    ];
  }
  /** @param {number} other */
  const to = (other) => (other < 1 || other > pages ? null : () => amend({ page: String(other) }));
  const paging = ui.div(
    "pager",
    ui.iconButton("back", say("later"), to(page - 1)),
    `${page} / ${pages}`,
    ui.iconButton("next", say("earlier"), to(page + 1)),
  );
  return [
    pages > 1 ? paging : "",
    ui.box(...games.map(ui.gameRow)),
    note ? ui.p("note", note) : "",
  ];
}
