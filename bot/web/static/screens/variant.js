// One game: what it is like, and every way to start it.

import { element } from "../dom.js";
import * as ui from "../shell/parts.js";
import { go } from "../shell/places.js";
import { sketch } from "../shell/sketch.js";
import { say } from "../words.js";

/** @import { Daily, Figure, Ladder, Picture } from "./facts.js" */
/** @import { Offer } from "../types.js" */
/** @typedef {{part: string, share: number, percent: string, name: string}} Share */
/**
 * @typedef {object} Facts
 * @property {string} variant
 * @property {string} about
 * @property {Picture} picture
 * @property {string} difficulty
 * @property {string} difficulty_name
 * @property {Offer[]} kinds
 * @property {string} namesake how to write the deal numbers that have letters, if it has any
 * @property {Daily} daily
 * @property {Ladder} ladder
 * @property {string} tally
 * @property {Figure[]} figures
 * @property {Share[]} luck
 * @property {string} tapping
 * @property {Figure[]} here
 */

/** @param {Facts} facts */
export function draw(facts) {
  const { variant, kinds, daily, ladder, here } = facts;
  const hero = ui.div(
    "hero wide",
    sketch(facts.picture),
    ui.div(
      "words",
      ui.p("line about", facts.about),
      ui.difficulty(facts.difficulty, facts.difficulty_name),
    ),
    ui.div(
      "buttons",
      ui.button(say("play"), ui.asking("new", { variant }), "gold", "play"),
      ui.button(say("rules"), () => go("rules", { variant }), "glass"),
    ),
  );
  const ofKinds = kinds.map(({ label, action, fields }) =>
    ui.button(label, ui.asking(action, fields)),
  );
  const dailyBadge = daily.won ? ui.badge("won", "won") : ui.badge("calendar");
  return [
    hero,
    ui.section(
      say("new-deal"),
      "",
      ui.div(
        "box padded",
        ui.div("kinds", ui.div("", ...ofKinds.slice(0, 2)), ui.div("", ...ofKinds.slice(2))),
        ui.p("detail", say("kinds-note")),
        byNumber(variant, facts.namesake),
      ),
    ),
    ui.box(
      ui.row(dailyBadge, say("daily"), [ui.dailyState(daily)], ui.openingDaily(daily)),
      ui.ladderRow(ladder, ladder.next),
      ui.row(ui.badge("chart"), say("stats"), [facts.tally], () => go("stats", { variant })),
    ),
    ui.section(say("character"), "", ui.box(ui.tiles(facts.figures), luckOf(facts))),
    ui.section(
      say("here"),
      "",
      here.length ? ui.box(ui.tiles(here)) : ui.p("box padded detail", say("too-few")),
    ),
  ];
}

/** @param {string} variant @param {string} namesake */
function byNumber(variant, namesake) {
  const field = document.createElement("input");
  Object.assign(field, { placeholder: say("deal-number"), maxLength: 20, enterKeyHint: "go" });
  field.inputMode = namesake ? "text" : "numeric";
  field.setAttribute("aria-label", say("deal-number"));
  const deal = () =>
    field.value.trim() ? ui.asking("new", { variant, number: field.value })() : field.focus();
  field.addEventListener("keydown", ({ key }) => key === "Enter" && deal());
  return ui.div(
    "numbered",
    element("label", { class: "field" }, field),
    ui.button(say("open-deal"), deal),
    namesake ? ui.p("detail", namesake) : "",
  );
}

/** What becomes of shuffles that nobody has checked. @param {Facts} facts */
function luckOf({ luck: shares, tapping }) {
  const bars = shares.map(({ part, share }) => {
    const bar = ui.span(part);
    bar.style.flexGrow = String(share);
    return bar;
  });
  const legend = shares.map(({ part, percent, name }) =>
    element("li", {}, ui.span(`key ${part}`), ui.span("text", name), element("b", {}, percent)),
  );
  return ui.div(
    "padded luck",
    ui.p("detail", say("luck-note")),
    ui.div("shares", ...bars),
    element("ul", {}, ...legend),
    ui.p("detail", tapping),
  );
}
