// A game's levels, as a path that winds down the screen.

import { element } from "../dom.js";
import * as ui from "../shell/parts.js";
import { say } from "../words.js";

/** @import { Choices, Ladder } from "./facts.js" */

const ACROSS = 5;
const IN_VIEW = 20; // a later level is scrolled to

/** @param {{chooser: Choices, ladder: Ladder, rungs: {state: string, name: string}[]}} facts */
export function draw({ chooser, ladder, rungs }) {
  const { variant, next, won, levels, detail } = ladder;
  const steps = rungs.map(({ state, name }, n) => {
    const [level, row, along] = [n + 1, Math.floor(n / ACROSS), n % ACROSS];
    const attributes = {
      class: state === "next" && level > IN_VIEW ? "here" : "",
      "aria-label": name,
    };
    const click = ui.asking("level", { variant, level });
    const stone =
      state === "locked"
        ? element("span", { ...attributes, role: "img" }, String(level))
        : element("button", { ...attributes, click }, String(level));
    const onward =
      level === rungs.length ? "" : along === ACROSS - 1 ? "down" : row % 2 ? "left" : "right";
    const step = element("li", { class: `${state} ${onward}` }, stone);
    step.style.gridArea = `${row + 1} / ${row % 2 ? ACROSS - along : along + 1}`;
    return step;
  });
  const play = ui.button(next, ui.asking("level", { variant }), "main", "play");
  return [
    ui.chooser(chooser),
    ui.div(
      "box padded",
      ui.p("name", detail),
      ui.meter(won, levels),
      ui.p("detail", say("levels-note")),
      play,
    ),
    element("ol", { class: "path" }, ...steps),
  ];
}
