// What the page tells the player, over the foot of the table.

import { byId } from "../dom.js";

const GLANCE_MILLISECONDS = 1500;
let toastTimer = 0;
let keptUntil = 0;

/** @param {string} words */
export const readingTime = (words) => GLANCE_MILLISECONDS + 45 * words.length;

/** For a screen reader alone. @param {string} words */
export function announce(words) {
  byId("spoken").textContent = words;
}

/** Goes away once there has been time to read it.
 * @param {string} words @param {boolean} isNews and so outdated by the next move */
export function toast(words, isNews = false) {
  keptUntil = isNews ? 0 : performance.now() + GLANCE_MILLISECONDS;
  byId("toast").textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dropToast, readingTime(words));
}

/** It lies over the longest columns, so it gives way as soon as play goes on. */
export function dropToast() {
  if (performance.now() >= keptUntil) byId("toast").replaceChildren();
}

/** Stays until it is replaced. @param {"busy" | "trouble"} kind @param {string} words */
export function warn(kind, words) {
  if (byId(kind).textContent !== words) byId(kind).textContent = words;
}
