// All the games, to search and to filter.

import { element } from "../dom.js";
import { icon } from "../shell/icons.js";
import * as ui from "../shell/parts.js";
import { go } from "../shell/places.js";
import { sketch } from "../shell/sketch.js";
import { say } from "../words.js";

/** @import { Picture } from "./facts.js" */
/** @import { Place } from "../shell/places.js" */
/**
 * @typedef {object} Game
 * @property {string} variant
 * @property {string} name
 * @property {string[]} names others, to be found by
 * @property {string} about
 * @property {string} family
 * @property {string} difficulty
 * @property {string} difficulty_name
 * @property {Picture} picture
 * @property {string[]} facts
 * @property {string} here how people fare, once enough have played
 */
/** @typedef {Record<string, string>} Names */

/** Capitals and accents do not matter. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {{games: Game[], recent: string[], families: Names, difficulties: Names}} facts
 * @param {Place} place
 */
export function draw({ games, recent, families, difficulties }, place) {
  place.kept ??= { search: "", family: "", difficulty: "" };
  const wanted = place.kept;
  const rows = new Map(games.map((game) => [game, gameRow(game)]));
  const played = recent.flatMap((id) => games.filter(({ variant }) => variant === id)).map(gameRow);
  const list = ui.div("stack");

  /** @param {Game} game */
  function matches({ name, names, about, family, difficulty }) {
    const text = folded([name, ...names, about, families[family]].join(" "));
    const terms = folded(wanted.search).split(/\s+/);
    return (
      ["", family].includes(wanted.family) &&
      ["", difficulty].includes(wanted.difficulty) &&
      terms.every((term) => text.includes(term))
    );
  }

  function fill() {
    const found = games.filter(matches);
    const sections = Object.entries(families).flatMap(([id, name]) => {
      const own = found.flatMap((game) => (game.family === id && rows.get(game)) || []);
      return own.length ? [ui.section(name, "", ui.box(...own))] : [];
    });
    if (found.length === games.length && played.length) {
      sections.unshift(ui.section(say("recently-played"), "", ui.box(...played)));
    }
    list.replaceChildren(...(found.length ? sections : [ui.notice("search", say("no-such-game"))]));
  }

  /** @param {string} key */
  const setting = (key) => (/** @type {string} */ value) => {
    wanted[key] = value;
    fill();
  };
  /** @param {string} key @param {string} label @param {string} any @param {Names} names */
  const filter = (key, label, any, names) =>
    ui.chips(label, { value: wanted[key], choices: { "": any, ...names } }, setting(key));

  const field = document.createElement("input");
  Object.assign(field, { type: "search", placeholder: say("search"), value: wanted.search });
  field.setAttribute("aria-label", say("search"));
  field.addEventListener("input", () => setting("search")(field.value));
  fill();
  return [
    ui.div(
      "filters",
      element("label", { class: "box field" }, icon("search"), field),
      filter("family", say("family"), say("any-family"), families),
      filter("difficulty", say("difficulty"), say("any-difficulty"), difficulties),
    ),
    list,
  ];
}

/** @param {Game} game */
function gameRow({ variant, name, about, difficulty, difficulty_name, picture, facts, here }) {
  const open = () => go("variant", { variant });
  const first = ui.row(sketch(picture), name, [ui.span("about", about)], open, "");
  const figures = [...facts, here].filter(Boolean).map((each) => ui.span("", each));
  const pair = ui.withPlay(first, name, ui.asking("new", { variant }));
  return ui.div(
    "listed",
    pair,
    ui.p("facts detail", ui.difficulty(difficulty, difficulty_name), ...figures),
  );
}
