// What the page tells the player, over the foot of the table.

import { byId, element } from "../dom.js";

let toastTimer = 0;
let showsNews = false;

/** For a screen reader alone. @param {string} words */
export function announce(words) {
  byId("spoken").textContent = words;
}

/** Goes away once there has been time to read it.
 * @param {string} words @param {boolean} isNews and so outdated by the next move */
export function toast(words, isNews = false) {
  showsNews = isNews;
  byId("toast").textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 1500 + 45 * words.length);
}

export function dropNews() {
  if (showsNews) byId("toast").replaceChildren();
}

/** Stays until it is replaced. @param {"busy" | "trouble"} kind @param {string} words */
export function warn(kind, words) {
  if (byId(kind).textContent !== words) byId(kind).textContent = words;
}

/** Advice, or the ways on from an ending. Returns its height.
 * @param {string[]} lines @param {HTMLElement[]} buttons */
export function notice(lines, buttons) {
  const node = byId("notice");
  const isEmpty = !lines.length && !buttons.length;
  node.hidden = isEmpty;
  if (isEmpty) return 0;
  const choices = element("div", { class: "choices" }, ...buttons);
  node.replaceChildren(element("p", {}, lines.join(" ")), choices);
  return node.offsetHeight + 6;
}
