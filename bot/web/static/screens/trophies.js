// The trophies that are won, and what each of the others still needs.

import { element } from "../dom.js";
import { icon } from "../shell/icons.js";
import * as ui from "../shell/parts.js";
import { say } from "../words.js";

/** @typedef {{icon: string, name: string, task: string, earned: boolean, done: number, goal: number, needs: string}} Trophy */

/** @param {{trophies: Trophy[]}} facts */
export function draw({ trophies }) {
  const earned = trophies.filter((each) => each.earned);
  const ahead = trophies.filter((each) => !each.earned);
  ahead.sort((one, other) => other.done / other.goal - one.done / one.goal);
  /** @param {string} title @param {Trophy[]} some */
  const shelf = (title, some) =>
    some.length ? ui.section(title, "", element("ul", { class: "box" }, ...some.map(item))) : "";
  return [
    shelf(say("earned"), earned),
    shelf(say("ahead"), ahead),
    ui.p("note", say("trophies-note")),
  ];
}

/** @param {Trophy} trophy */
function item({ icon: picture, name, task, earned, done, goal, needs }) {
  const count =
    !earned && goal > 1 ? ui.span("count detail", ui.meter(done, goal), `${done}/${goal}`) : "";
  return element(
    "li",
    { class: "row" },
    element("span", { class: earned ? "medal earned" : "medal", "aria-hidden": "true" }, picture),
    ui.span(
      "text",
      ui.span("name", name),
      ui.span("detail about", task),
      count,
      needs ? ui.span("detail", needs) : "",
    ),
    earned ? icon("won") : "",
  );
}
