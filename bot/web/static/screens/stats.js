// One game's figures, and a plot of its recent results.

import { element } from "../dom.js";
import * as ui from "../shell/parts.js";
import { clock, say } from "../words.js";

/** @import { Choices, Figure } from "./facts.js" */
/** @typedef {{won: boolean, moves: number, seconds: number}} Result */

/** @param {{chooser: Choices, figures: Figure[], summary: string, results: Result[]}} facts */
export function draw({ chooser, figures, summary, results }) {
  const play = ui.button(say("play"), ui.asking("new", { variant: chooser.value }), "main", "play");
  if (!results.length) return [ui.chooser(chooser), ui.notice("chart", say("no-results"), play)];
  const frame = element("div", { role: "img", "aria-label": summary });
  /** @param {string} measure */
  const show = (measure) =>
    frame.replaceChildren(plot(results, measure === "moves" ? measure : "seconds"));
  const measures = { value: "moves", choices: { moves: say("moves"), seconds: say("time") } };
  const legend = ui.p(
    "legend detail",
    ui.span("", ui.span("key won"), say("win")),
    ui.span("", ui.span("key"), say("loss")),
  );
  show(measures.value);
  return [
    ui.chooser(chooser),
    ui.section(
      say("recent-results"),
      ui.span("detail", summary),
      ui.div("box padded", ui.chips(say("recent-results"), measures, show), frame, legend),
    ),
    ui.box(ui.tiles(figures)),
    play,
  ];
}

/** A bar for each game, the latest on the right. @param {Result[]} results @param {"moves" | "seconds"} measure */
function plot(results, measure) {
  const step = measure === "moves" ? 20 : 60; // so that the scale has round numbers
  const top = Math.ceil(Math.max(1, ...results.map((each) => each[measure])) / step) * step;
  const label = measure === "moves" ? String : clock;
  const bars = results.map((each) => {
    const bar = element("span", { class: each.won ? "won" : "", title: label(each[measure]) });
    bar.style.height = `${(100 * each[measure]) / top}%`;
    return bar;
  });
  const scale = [top, top / 2, 0].map((value) => ui.span("", label(value)));
  return ui.div("plot", ui.div("scale detail", ...scale), ui.div("bars", ...bars));
}
