// What the games add up to, and the ways to each part of that.

import * as ui from "../shell/parts.js";
import { go, toTab } from "../shell/places.js";
import { sketch } from "../shell/sketch.js";
import { say } from "../words.js";

/** @import { Figure, Picture } from "./facts.js" */
/** @import { Icon } from "../shell/icons.js" */
/** @typedef {{variant: string, name: string, picture: Picture, detail: string, results: boolean[]}} Game */
/**
 * @typedef {object} Facts
 * @property {string | null} group
 * @property {Figure[]} figures
 * @property {string} trophies
 * @property {string} streak
 * @property {string} levels
 * @property {{id: number, name: string}[]} groups whose standings the player is in
 * @property {Game[]} games
 */

/** @param {Facts} facts */
export function draw({ group, figures, trophies, streak, levels, groups, games }) {
  /** @param {Icon} picture @param {string} title @param {string} detail @param {string} name @param {Record<string, string>} [query] */
  const way = (picture, title, detail, name, query) =>
    ui.row(ui.badge(picture), title, [detail], () => go(name, query));
  const none = ui.notice(
    "chart",
    say("no-results"),
    ui.button(say("choose-game"), () => toTab("games"), "main"),
  );
  return [
    ui.div("hero totals", ui.tiles(figures)),
    ui.box(
      way("trophy", say("trophies"), trophies, "trophies"),
      way("calendar", say("calendar"), streak, "calendar"),
      way("levels", say("levels"), levels, "levels"),
      group
        ? way("group", say("standings"), "", "standings")
        : way("podium", say("top"), "", "top"),
      ...groups.map(({ id, name }) =>
        way("group", say("standings"), name, "standings", { group: String(id) }),
      ),
      way("history", say("history"), "", "history"),
    ),
    ui.section(say("stats"), "", ui.box(...(games.length ? games.map(gameRow) : [none]))),
  ];
}

/** @param {Game} game */
function gameRow({ variant, name, picture, detail, results }) {
  const form = ui.span("form", ...results.map((won) => ui.span(won ? "won" : "")));
  return ui.row(sketch(picture), name, [detail, form], () => go("stats", { variant }));
}
