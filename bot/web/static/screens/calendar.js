// A month of dailies. A day that is not won can be played, and a won one looked at.

import { element } from "../dom.js";
import * as ui from "../shell/parts.js";
import { go } from "../shell/places.js";
import { say } from "../words.js";

/** @import { Choices, Day, Streak } from "./facts.js" */
/**
 * @typedef {object} Facts
 * @property {Choices} chooser
 * @property {Streak} streak
 * @property {string} month
 * @property {string} won
 * @property {string | null} earlier
 * @property {string | null} later
 * @property {string[]} weekdays
 * @property {number} blanks before the first day
 * @property {Day[]} days
 * @property {Record<string, string>} legend
 * @property {string} note
 */

/** @param {Facts} facts */
export function draw({
  chooser,
  streak,
  month,
  won,
  earlier,
  later,
  weekdays,
  blanks,
  days,
  legend,
  note,
}) {
  /** @param {Day} day */
  const cell = ({ date, number, name, mark, open, won: isWon }) => {
    const click = isWon
      ? () => go("played", { day: date })
      : ui.asking("daily", { variant: chooser.value, day: date });
    const attributes = { class: `day ${mark}`, "aria-label": name };
    if (open || isWon) return element("button", { ...attributes, click }, String(number));
    return element("span", { ...attributes, role: "img" }, String(number));
  };
  const heads = weekdays.map((name) =>
    element("span", { class: "detail", "aria-hidden": "true" }, name),
  );
  const before = Array.from({ length: blanks }, () => ui.span(""));
  const keys = Object.entries(legend).map(([mark, name]) =>
    ui.span("", ui.span(`key day ${mark}`), name),
  );
  const title = ui.div("", element("h2", {}, month), ui.p("detail", won));
  return [
    ui.box(
      ui.div(
        "row",
        ui.flame(streak),
        ui.span(
          "text",
          ui.span("name", streak.name),
          ...streak.details.map((each) => ui.span("detail", each)),
        ),
      ),
    ),
    ui.div(
      "box padded",
      ui.pager(title, "month", earlier, later),
      ui.div("month", ...heads, ...before, ...days.map(cell)),
      ui.p("legend detail", ...keys),
    ),
    ui.chooser(chooser, say("daily")),
    ui.p("note", note),
  ];
}
