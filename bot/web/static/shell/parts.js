// What the screens are made of.

import { element } from "../dom.js";
import * as session from "../game/session.js";
import { say } from "../words.js";
import { icon } from "./icons.js";
import { amend, go } from "./places.js";

/** @import { Icon } from "./icons.js" */
/** @import { Choices, Daily, Figure, GameRow, Ladder, Streak } from "../screens/facts.js" */
/** @typedef {Node | string} Child */

/** @param {string} tag @returns {(role: string, ...children: Child[]) => HTMLElement} */
const maker =
  (tag) =>
  (role, ...children) =>
    element(tag, { class: role }, ...children);
export const [div, span, p] = ["div", "span", "p"].map(maker);

/** @param {Child[]} children */
export const box = (...children) => div("box", ...children);

/** @param {Child} label @param {() => void} click @param {string} role @param {Icon} [picture] */
export const button = (label, click, role = "", picture) =>
  element("button", { class: `button ${role}`, click }, picture ? icon(picture) : "", label);

/** @param {Icon} picture @param {string} label @param {(() => void) | null} click */
export function iconButton(picture, label, click) {
  const attributes = { class: "round", "aria-label": label, "aria-disabled": String(!click) };
  return element("button", { ...attributes, click: () => click?.() }, icon(picture));
}

/** Asks the bot for something. A deal opens the table once it has come.
 * @param {string} action @param {object} fields */
export const asking = (action, fields) => async () => {
  await session.opened;
  if (!session.isDealing()) session.act({ action, fields });
};

/** @param {string} title @param {Child} aside @param {Child[]} children */
export const section = (title, aside, ...children) =>
  element("section", {}, div("caption", element("h2", {}, title), aside), ...children);

/** @param {Icon} picture @param {string} role */
export const badge = (picture, role = "") => span(`badge ${role}`, icon(picture));

/**
 * A line of a list, which leads somewhere.
 * @param {Child} start @param {string} title @param {Child[]} details @param {() => void} click
 * @param {Child} [end]
 */
export function row(start, title, details, click, end = icon("next")) {
  const lines = details.filter(Boolean).map((each) => span("detail", each));
  return element(
    "button",
    { class: "row", click },
    start,
    span("text", span("name", title), ...lines),
    end,
  );
}

/** A row with a second button at its end.
 * @param {HTMLElement} first @param {string} name of what is played @param {() => void} click */
export const withPlay = (first, name, click) =>
  div("pair", first, iconButton("play", `${say("play")}: ${name}`, click));

/** @param {Figure[]} figures */
export function tiles(figures) {
  const each = figures.map(({ label, value, note }) =>
    div(
      "",
      element("dt", {}, label),
      element("dd", {}, value),
      note ? element("dd", { class: "detail" }, note) : "",
    ),
  );
  return element("dl", { class: `tiles of-${figures.length % 3 ? 2 : 3}` }, ...each);
}

/** For the eye alone: its figures stand beside it. @param {number} done @param {number} goal */
export function meter(done, goal) {
  const bar = span("");
  bar.style.width = `${(100 * done) / goal}%`;
  return span("meter", bar);
}

/** An empty screen, or one that cannot be shown.
 * @param {Icon} picture @param {string} words @param {Child} way @param {string} role */
export const notice = (picture, words, way = "", role = "status") =>
  div("state", badge(picture), element("p", { role }, words), way);

/** @param {string} label @param {Choices} options @param {(value: string) => void} change */
export function chips(label, { value, choices }, change) {
  const radios = Object.entries(choices).map(([each, words]) => {
    const input = element("input", { type: "radio", name: label, change: () => change(each) });
    input.toggleAttribute("checked", each === value);
    return element("label", {}, input, span("", words));
  });
  return element("div", { class: "chips", role: "radiogroup", "aria-label": label }, ...radios);
}

/** Which game the screen is about. @param {Choices} options @param {string} label */
export function chooser({ value, choices }, label = say("game")) {
  const select = document.createElement("select");
  select.append(...Object.entries(choices).map(([id, name]) => new Option(name, id)));
  select.value = value;
  select.addEventListener("change", () => amend({ variant: select.value }));
  return element("label", { class: "box chooser" }, span("detail", label), select, icon("next"));
}

/** @param {Child} title @param {string} key @param {string | null} earlier @param {string | null} later */
export function pager(title, key, earlier, later) {
  /** @param {string | null} value */
  const to = (value) => (value ? () => amend({ [key]: value }) : null);
  const [before, after] = [say("earlier"), say("later")];
  return div(
    "pager",
    iconButton("back", before, to(earlier)),
    title,
    iconButton("next", after, to(later)),
  );
}

/** @param {GameRow} game */
export function gameRow({ id, outcome, name, deal, state }) {
  const mark = badge(outcome === "playing" ? "play" : outcome, outcome);
  return row(mark, name, [`${deal} · ${state}`], () => go("played", { id: String(id) }));
}

/** A won daily is looked at, and any other played. @param {Daily} daily */
export const openingDaily = ({ variant, game }) =>
  game ? () => go("played", { id: String(game) }) : asking("daily", { variant });

/** @param {Daily} daily */
export const dailyState = ({ won, begun }) =>
  won ? say("daily-won") : begun ? say("daily-begun") : "";

/** It leads to the map, and its button to the next level. @param {Ladder} ladder @param {string} title */
export function ladderRow({ variant, next, won, levels, detail }, title) {
  const toMap = () => go("levels", { variant });
  const first = row(badge("levels"), title, [detail, meter(won, levels)], toMap, "");
  return withPlay(first, next, asking("level", { variant }));
}

/** @param {Streak} streak */
export const flame = ({ days }) => badge("flame", days ? "lit" : "");

/** One to three dots, and its name. @param {string} level @param {string} name */
export const difficulty = (level, name) =>
  span(`difficulty ${level}`, span("dots", span(""), span(""), span("")), name);
