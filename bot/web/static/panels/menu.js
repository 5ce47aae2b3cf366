// The rarer actions, and the settings.

import { call } from "../api.js";
import { element } from "../dom.js";
import { act, board } from "../game/session.js";
import { CHOICES, prefer, preferred } from "../preferences.js";
import { go } from "../shell/places.js";
import { say } from "../words.js";
import * as sheet from "./sheet.js";

/** @import { Setting } from "../types.js" */

/** @param {Setting} setting @param {(value: string) => void} change */
function radios({ key, name, value, choices }, change) {
  const options = Object.entries(choices).map(([each, label]) => {
    const input = element("input", { type: "radio", name: key, change: () => change(each) });
    input.toggleAttribute("checked", each === value);
    return element("label", {}, input, element("span", { class: "choice" }, label));
  });
  return element("fieldset", {}, element("legend", {}, name), sheet.choices(options));
}

export async function openMenu() {
  if (!board) return;
  const { variant, can, moves } = board;
  const offers = [
    { label: say("restart"), action: "restart", fields: {} },
    { label: say("resume"), action: "resume", fields: {} },
    ...(moves ? [{ label: say("watch"), action: "playback", fields: {} }] : []),
    ...(can.hint ? [{ label: say("solver-wins"), action: "solution", fields: {} }] : []),
    ...(can.giveup ? [{ label: say("give-up"), action: "giveup", fields: {} }] : []),
  ];
  const own = Object.entries(CHOICES).map(([key, values]) => {
    const choices = Object.fromEntries(values.map((each) => [each, say(`${key}-${each}`)]));
    const setting = { key, name: say(key), value: preferred(key), choices };
    return radios(setting, (value) => prefer(key, value));
  });
  const list = element("div", { class: "settings" }, ...own);
  const openRules = () => {
    sheet.close();
    go("rules", { variant });
  };
  sheet.open(
    say("menu"),
    sheet.choices([
      sheet.button(say("rules"), openRules),
      ...offers.map((offer) => sheet.offerButton(offer)),
    ]),
    list,
    element("p", { class: "keys" }, say("keys")),
  );
  /** @type {Setting[]} */
  const settings = (await call("api/settings")).body.settings ?? [];
  for (const setting of settings) {
    const { key } = setting;
    list.append(radios(setting, (value) => act({ action: "set", fields: { key, value } })));
  }
}
