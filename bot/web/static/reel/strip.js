// The strip under the cards: a whole line of moves at a glance, and the slider that scrubs it.

import { byId, element, svg } from "../dom.js";

/** @import { Reel } from "../types.js" */

const LEAST_SCALE = 0.1; // low chances are drawn larger, but only so far
const [HEIGHT, BAND] = [100, 14];

export const slider = byId("strip");
let final = 0;

/** @param {(ply: number) => void} seek */
export function start(seek) {
  /** @param {PointerEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = byId("plot").getBoundingClientRect();
    seek(Math.round(((clientX - left) / width) * final));
  };
  slider.addEventListener("pointerdown", (event) => {
    slider.setPointerCapture(event.pointerId);
    follow(event);
  });
  slider.addEventListener("pointermove", (event) => {
    if (slider.hasPointerCapture(event.pointerId)) follow(event);
  });
}

/** @param {number} ply */
const along = (ply) => `${(100 * ply) / (final || 1)}%`;

/** One shape for each stretch with the same outlook: a band, and the chances above it.
 * @param {NonNullable<Reel["strip"]>} strip */
function stretches(strip) {
  const top = strip.reduce((most, { chances }) => Math.max(most, chances), LEAST_SCALE);
  const foot = HEIGHT - BAND;
  const starts = [...strip.keys()].filter((ply) => strip[ply].outlook !== strip[ply - 1]?.outlook);
  return starts.map((start, n) => {
    // The move that led to an outlook has that outlook's colour.
    const [first, end] = [Math.max(start - 1, 0), (starts[n + 1] ?? strip.length) - 1];
    const points = strip
      .slice(first, end + 1)
      .map(
        ({ chances }, step) => `${first + step},${(foot * (1 - (0.9 * chances) / top)).toFixed(1)}`,
      );
    return svg(
      "g",
      { class: strip[start].outlook },
      svg("polygon", { points: `${first},${foot} ${points.join(" ")} ${end},${foot}` }),
      svg("polyline", { points: points.join(" ") }),
      svg("rect", { x: first, y: foot, width: end - first, height: BAND }),
    );
  });
}

/** @param {Reel} reel */
export function draw({ frames, strip = [], marks, outlook = "unknown" }) {
  final = frames.length - 1;
  const box = { viewBox: `0 0 ${final || 1} ${HEIGHT}`, preserveAspectRatio: "none" };
  const dots = marks
    .filter(({ words }) => words)
    .map(({ ply, kind }) => {
      const dot = element("span", { class: `dot dot-${kind}` });
      dot.style.left = along(ply);
      return dot;
    });
  const chart = strip.length
    ? svg("svg", box, ...stretches(strip))
    : element("span", { class: `track ${outlook}` });
  byId("plot").replaceChildren(chart, ...dots, element("span", { class: "cursor" }));
  slider.classList.toggle("plain", !strip.length);
  slider.setAttribute("aria-valuemax", String(final));
}

/** @param {number} ply @param {string} words */
export function moveTo(ply, words) {
  slider.style.setProperty("--at", along(ply));
  slider.setAttribute("aria-valuenow", String(ply));
  slider.setAttribute("aria-valuetext", words);
}
