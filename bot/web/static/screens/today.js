// What there is to play now.

import { element } from "../dom.js";
import { icon } from "../shell/icons.js";
import * as ui from "../shell/parts.js";
import { go, toTable } from "../shell/places.js";
import { sketch } from "../shell/sketch.js";
import { say } from "../words.js";

/** @import { Daily, Day, GameRow, Ladder, Picture, Streak } from "./facts.js" */
/** @import { Place } from "../shell/places.js" */
/** @import { Offer } from "../types.js" */
/** @typedef {{variant: string, label: string, name: string, lines: string[], picture: Picture, offer?: Offer}} Hand */
/** @typedef {{id: string, name: string, lines: string[], picture: Picture}} Puzzle */

const FIRST_DAILIES = 6;

/**
 * @param {{hand: Hand, puzzle: Puzzle | null, streak: Streak, week: Day[], dailies: Daily[], level: Ladder, recent: GameRow[]}} facts
 * @param {Place} place
 */
export function draw({ hand, puzzle, streak, week, dailies, level, recent }, place) {
  const toHistory = ui.button(say("history"), () => go("history"), "link");
  return [
    inHand(hand),
    puzzle ? puzzleCard(puzzle) : "",
    streakBox(streak, week),
    dailiesOf(dailies, place),
    ui.section(say("next-level"), "", ui.box(ui.ladderRow(level, `${level.game} · ${level.next}`))),
    recent.length
      ? ui.section(say("recent-games"), toHistory, ui.box(...recent.map(ui.gameRow)))
      : "",
  ];
}

/** @param {Hand} hand */
function inHand({ variant, label, name, lines, picture, offer }) {
  const words = [
    ui.p("label", label),
    element("h2", {}, name),
    ...lines.map((line) => ui.p("line", line)),
  ];
  const ways = offer
    ? [
        ui.button(offer.label, ui.asking(offer.action, offer.fields), "gold", "play"),
        ui.button(say("rules"), () => go("rules", { variant }), "glass"),
      ]
    : [ui.button(say("continue"), toTable, "gold", "play")];
  return ui.div("hero", ui.div("words", ...words), sketch(picture), ui.div("buttons", ...ways));
}

/** @param {Puzzle} puzzle */
function puzzleCard({ id, name, lines, picture }) {
  return ui.box(ui.row(sketch(picture), name, lines, () => go("puzzle", { id })));
}

/** @param {Streak} streak @param {Day[]} week */
function streakBox(streak, week) {
  const days = week.map(({ weekday, number, name, mark }) => {
    const face = mark === "won" || mark === "frozen" ? icon(mark) : String(number);
    return element(
      "div",
      { role: "img", "aria-label": name },
      weekday,
      ui.span(`day ${mark}`, face),
    );
  });
  const first = ui.row(ui.flame(streak), streak.name, streak.details, () => go("calendar"));
  return ui.box(first, ui.div("week", ...days));
}

/** @param {Daily[]} dailies @param {Place} place */
function dailiesOf(dailies, place) {
  const grid = ui.div("dailies");
  const toggle = ui.button("", () => fill(!place.kept?.all), "link");
  /** @param {boolean} all */
  function fill(all) {
    place.kept = { all: all ? "yes" : "" };
    toggle.textContent = all ? say("fewer") : say("all-games");
    toggle.setAttribute("aria-expanded", String(all));
    const shown = dailies.filter(({ won }, n) => all || won || n < FIRST_DAILIES);
    grid.replaceChildren(...shown.map(tile));
  }
  fill(Boolean(place.kept?.all));
  return ui.section(say("dailies"), toggle, grid);
}

/** @param {Daily} daily */
function tile(daily) {
  const { name, picture, won, begun } = daily;
  const label = [name, ui.dailyState(daily)].filter(Boolean).join(": ");
  const mark = won ? ui.badge("won", "won") : begun ? ui.badge("open") : "";
  const attributes = { class: "box", "aria-label": label, click: ui.openingDaily(daily) };
  return element("button", attributes, sketch(picture), mark, ui.span("name", name));
}
