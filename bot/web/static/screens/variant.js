// One game: what it is like, and every way to start it.

import { element } from "../dom.js";
import * as ui from "../shell/parts.js";
import { go } from "../shell/places.js";
import { sketch } from "../shell/sketch.js";
import { say } from "../words.js";

/** @import { Daily, Figure, Ladder, Picture } from "./facts.js" */
/** @import { Offer } from "../types.js" */
/** @typedef {{part: string, share: number, percent: string, name: string}} Share */
/** @typedef {{figures: Figure[], luck: Share[], tapping: string}} Character */
/**
 * @typedef {object} Facts
 * @property {string} variant
 * @property {string} about
 * @property {Picture} picture
 * @property {string} difficulty
 * @property {string} difficulty_name
 * @property {(Offer & {next: boolean})[]} kinds the last of which is to follow the player
 * @property {string} namesake how to write the deal numbers that have letters, if it has any
 * @property {Daily} daily
 * @property {Ladder} ladder
 * @property {string} tally
 * @property {Character | null} character
 * @property {Figure[]} here
 */

/** @param {Facts} facts */
export function draw(facts) {
  const { variant, daily, ladder, character, here } = facts;
  const dailyBadge = daily.won ? ui.badge("won", "won") : ui.badge("calendar");
  const fare = here.length ? ui.box(ui.tiles(here)) : ui.p("box padded detail", say("too-few"));
  return [
    hero(facts),
    ui.section(say("new-deal"), "", ui.div("box padded", ...kindsOf(facts), byNumber(facts))),
    ui.box(
      ui.row(dailyBadge, say("daily"), [ui.dailyState(daily)], ui.openingDaily(daily)),
      ui.ladderRow(ladder, ladder.next),
      ui.row(ui.badge("chart"), say("stats"), [facts.tally], () => go("stats", { variant })),
    ),
    character ? ui.section(say("character"), "", characterOf(character)) : "",
    ui.section(say("here"), "", fare),
  ];
}

/** @param {Facts} facts */
function hero({ variant, picture, about, difficulty, difficulty_name, kinds }) {
  const play = [say("play"), ...kinds.filter(({ next }) => next).map(({ label }) => label)];
  return ui.div(
    "hero wide",
    sketch(picture),
    ui.div("words", ui.p("line about", about), ui.difficulty(difficulty, difficulty_name)),
    ui.div(
      "buttons",
      ui.button(play.join(" · "), ui.asking("new", { variant }), "gold", "play"),
      ui.button(say("rules"), () => go("rules", { variant }), "glass"),
    ),
  );
}

/** @param {Facts} facts */
function kindsOf({ kinds }) {
  const [easy, normal, hard, random, following] = kinds.map(({ label, action, fields, next }) =>
    ui.button(label, ui.asking(action, fields), next ? "next" : ""),
  );
  return [
    ui.div("kinds", ui.div("", easy, normal), ui.div("", hard, random), following),
    ui.p("detail", say("kinds-note")),
  ];
}

/** @param {Facts} facts */
function byNumber({ variant, namesake }) {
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

/** With what becomes of shuffles that nobody has checked. @param {Character} character */
function characterOf({ figures, luck, tapping }) {
  const bars = luck.map(({ part, share }) => {
    const bar = ui.span(part);
    bar.style.flexGrow = String(share);
    return bar;
  });
  const legend = luck.map(({ part, percent, name }) =>
    element("li", {}, ui.span(`key ${part}`), ui.span("text", name), element("b", {}, percent)),
  );
  return ui.box(
    ui.tiles(figures),
    ui.div(
      "padded luck",
      ui.p("detail", say("luck-note")),
      ui.div("shares", ...bars),
      element("ul", {}, ...legend),
      ui.p("detail", tapping),
    ),
  );
}
