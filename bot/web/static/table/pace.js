// How fast cards move. It is kept on the device, since it suits a screen more than a chat.

/** @type {Record<string, number>} */
export const SPEEDS = { slow: 420, normal: 230, fast: 120, off: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let chosen = "";

try {
  chosen = localStorage.getItem("speed") ?? "";
} catch {
  // A frame may be denied storage; the choice then lasts for the visit.
}

export const speed = () => (chosen in SPEEDS ? chosen : calm.matches ? "off" : "normal");

/** The milliseconds that one card's flight takes. */
export const pace = () => SPEEDS[speed()];

/** @param {string} name */
export function setSpeed(name) {
  chosen = name;
  try {
    localStorage.setItem("speed", name);
  } catch {
    // As above.
  }
}
