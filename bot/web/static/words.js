// All that the page says comes from the server's catalogue.

import { call } from "./api.js";

/** @type {{language: string, words: Record<string, string>, cards: Record<string, string>}} */
let catalogue = { language: "", words: {}, cards: {} };

/** @param {string} key */
export const say = (key) => catalogue.words[key];

/** @param {string} code */
export const cardName = (code) => catalogue.cards[code] ?? say("face-down");

/** @param {number} seconds */
export const clock = (seconds) =>
  new Date(Math.round(seconds) * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, "");

export const spoken = () => catalogue.language;

/** @param {string} language */
export async function speak(language) {
  catalogue = (await call(`words?${new URLSearchParams({ language })}`)).body;
  document.documentElement.lang = catalogue.language;
  for (const node of document.querySelectorAll("[data-text]:not([data-taken])")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? ""));
  }
}
