// Choosing a game, and then a new deal of it, its daily or its next level.

import { call } from "../api.js";
import { element } from "../dom.js";
import { board } from "../game/session.js";
import { say, spoken } from "../words.js";
import { toast } from "./messages.js";
import * as sheet from "./sheet.js";

/** @import { Game } from "../types.js" */

/** By language. @type {Record<string, {name: string, games: Game[]}[]>} */
const known = {};

export async function openPicker() {
  const language = spoken();
  if (!known[language]) {
    const { body } = await call("api/games");
    if (!body.families) return toast(body.error);
    known[language] = body.families;
  }
  const families = known[language];
  const all = families.flatMap(({ games }) => games);
  const chosen = element("section", { class: "chosen" });
  /** @param {Game} game */
  const choose = (game) => {
    chosen.replaceChildren(
      sheet.prose(game.about),
      sheet.choices([
        ...sheet.offerButtons(game.offers),
        sheet.button(say("rules"), () => openRules(game.id)),
      ]),
    );
    for (const [each, node] of buttons) node.setAttribute("aria-pressed", String(each === game));
  };
  const buttons = new Map(all.map((game) => [game, sheet.button(game.name, () => choose(game))]));
  const groups = families.flatMap(({ name, games }) => [
    element("h3", {}, name),
    sheet.choices(games.flatMap((game) => buttons.get(game) ?? [])),
  ]);
  choose(all.find(({ id }) => id === board?.variant) ?? all[0]);
  const list = element("div", { class: "games" }, ...groups);
  sheet.open(say("games"), element("div", { class: "picker" }, list, chosen));
  list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "center" });
}

/** @param {string} variant */
export async function openRules(variant) {
  const { body } = await call(`api/rules?${new URLSearchParams({ variant })}`);
  const back = sheet.button(say("games"), openPicker);
  sheet.open(say("rules"), sheet.prose(body.text ?? body.error), sheet.choices([back]));
}
