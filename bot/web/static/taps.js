// One gesture does one thing. A double tap is one tap, wherever its second half lands, and the click
// that a browser makes of a touch on the cards is nothing new.

import { byId } from "./dom.js";

const GAP_MILLISECONDS = 300; // from a release to the next press
const NEAR_PIXELS = 24;
const CLICK_MILLISECONDS = 500; // how long after a release its click may come

/** The latest run of quick taps on one thing: where, and when its first and last were released.
 * @type {{x: number, y: number, subject: unknown, first: number, last: number} | null} */
let run = null;
/** @type {PointerEvent | null} */
let press = null;
let isOnCards = false;
let releasedAt = -Infinity;

/**
 * Whether a tap only repeats the one before it. Whoever taps on and on means it, as when they go
 * through a stock, so only the start of such a run is passed over.
 * @param {PointerEvent} down @param {number} upAt @param {unknown} subject its pile or button
 */
export function isRepeat({ clientX: x, clientY: y, timeStamp }, upAt, subject) {
  const goesOn =
    run &&
    timeStamp - run.last < GAP_MILLISECONDS &&
    (Math.hypot(x - run.x, y - run.y) < NEAR_PIXELS || (subject && subject === run.subject));
  const first = run && goesOn ? run.first : upAt;
  run = { x, y, subject, first, last: upAt };
  return Boolean(goesOn) && timeStamp - first < GAP_MILLISECONDS;
}

/** The table acts on presses. A key's or a screen reader's click has no press, and passes.
 * @param {MouseEvent} click */
function isSpent({ detail, target, timeStamp }) {
  const [down, node] = [press, /** @type {Element} */ (target)];
  if (!detail && !byId("table").contains(node)) return false;
  press = null;
  if (!down || timeStamp - releasedAt > CLICK_MILLISECONDS) return false;
  if (node.closest("[data-repeats]")) return isOnCards; // each step through a reel is meant
  return isOnCards || isRepeat(down, releasedAt, node.closest("button, label"));
}

export function start() {
  /** @param {PointerEvent} event */
  const notePress = (event) => {
    press = event;
    isOnCards = byId("table").contains(/** @type {Node} */ (event.target));
    releasedAt = Infinity; // a release is not heard of if its card has left the page
  };
  /** @param {PointerEvent} event */
  const noteRelease = ({ timeStamp }) => {
    releasedAt = timeStamp;
  };
  /** @param {MouseEvent} click */
  const filter = (click) => {
    if (!isSpent(click)) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("pointerdown", notePress, true);
  addEventListener("pointerup", noteRelease, true);
  addEventListener("pointercancel", noteRelease, true);
  addEventListener("click", filter, true);
}
