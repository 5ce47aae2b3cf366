// The settings that suit a device more than a chat, and are kept on it.

/** @type {Record<string, string[]>} */
export const CHOICES = {
  taps: ["play", "pick"],
  stock: ["left", "right"],
  speed: ["slow", "normal", "fast", "off"],
  sound: ["off", "on"],
  clock: ["shown", "hidden"],
};
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const touch = matchMedia("(pointer: coarse)");
/** @type {Record<string, string | null>} */
const chosen = {};
/** `picks` is whether the chat is in pick mode. */
export const context = { picks: false, onChange() {} };

try {
  for (const key of Object.keys(CHOICES)) chosen[key] = localStorage.getItem(key);
} catch {
  // A frame may be denied storage; a choice then lasts for the visit.
}

/** @param {string} key */
function usual(key) {
  if (key === "taps") return context.picks ? "pick" : "play";
  if (key === "stock") return touch.matches ? "right" : "left";
  if (key === "speed") return calm.matches ? "off" : "normal";
  return CHOICES[key][0];
}

/** @param {string} key */
export const preferred = (key) => CHOICES[key].find((each) => each === chosen[key]) ?? usual(key);

/** @param {string} key @param {string} value */
export function prefer(key, value) {
  chosen[key] = value;
  try {
    localStorage.setItem(key, value);
  } catch {
    // As above.
  }
  context.onChange();
}
