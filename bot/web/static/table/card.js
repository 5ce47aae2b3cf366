// One card on the table: how it looks, and how it gets from one spot to the next.

import { art, element } from "../dom.js";
import { FACE_DOWN } from "../game/moves.js";
import { pace } from "./pace.js";

/** @import { Spot } from "./layout.js" */

const IN_THE_AIR = 300;
const EASING = "cubic-bezier(.2, .7, .3, 1)";

/** @param {Spot} spot */
export const transformOf = ({ x, y, scale }) =>
  `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale})`;

/** @param {string} code */
function printed([rank, suit]) {
  const index = element("div", { class: "index" }, art(`rank-${rank}`, "rank"), art(suit, "suit"));
  if ("JQK".includes(rank)) return [index, art(rank, "picture")];
  if (rank === "A") return [index, art("halo", "picture halo"), art(suit, "picture ace")];
  return [index, art(suit, "picture pip")];
}

export class Card {
  code = FACE_DOWN; // what the table wants it to show
  shown = FACE_DOWN;
  /** @type {Spot | null} */
  spot = null;
  level = 0;
  beat = 0; // in which step of a move it last changed
  /** @type {Animation[]} */
  flight = [];
  face = element("div", { class: "face" });
  back = element("div", { class: "back" }, art("scorpion", "crest"));
  node = element("div", { class: "card down" }, this.face, this.back);

  /** Shows its code, and turns over if it must.
   * @param {number | null} delay null for at once */
  turn(delay) {
    const { code, shown } = this;
    if (code === shown) return;
    this.shown = code;
    const down = code === FACE_DOWN;
    this.node.classList.toggle("down", down);
    if (!down) {
      this.face.dataset.suit = code[1];
      this.face.replaceChildren(...printed(code));
    }
    if (delay === null || !pace()) return;
    const [going, coming] = down ? [this.face, this.back] : [this.back, this.face];
    /** @type {KeyframeAnimationOptions} */
    const timing = { delay, duration: pace(), fill: "backwards" };
    going.animate({ transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"] }, timing);
    coming.animate({ transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"] }, timing);
  }

  /** Where it is drawn at this moment, if that is not its spot. */
  midFlight() {
    const flying = this.flight[0]?.playState === "running";
    return flying ? getComputedStyle(this.node).transform : null;
  }

  /** @param {Spot} spot @param {number} level */
  put(spot, level) {
    for (const animation of this.flight.splice(0)) animation.cancel();
    this.spot = spot;
    this.node.style.transform = transformOf(spot);
    this.stack(level);
  }

  /** @param {number} level */
  stack(level) {
    this.level = level;
    this.node.style.zIndex = String(level);
  }

  /**
   * @param {string} from @param {Spot} spot @param {number} level @param {number} delay
   * @param {boolean} high whether it passes over other piles
   */
  fly(from, spot, level, delay, high) {
    const before = this.level;
    this.put(spot, level);
    /** @type {KeyframeAnimationOptions} */
    const timing = { delay, duration: pace(), fill: "backwards" };
    this.flight = [
      this.node.animate({ transform: [from, transformOf(spot)] }, { ...timing, easing: EASING }),
    ];
    if (!high) return;
    const zIndex = [before, IN_THE_AIR + level, IN_THE_AIR + level];
    this.flight.push(this.node.animate({ zIndex, offset: [0, 0.001, 1] }, timing));
  }

  /** Comes out of the deck as it will lie: one animation a card is all that a slow phone can bear.
   * @param {Spot} deck @param {number} delay */
  dealFrom(deck, delay) {
    const keyframes = [
      { transform: transformOf({ ...deck, scale: 0 }) }, // unseen until its turn
      { transform: transformOf(deck), offset: 0.001, easing: EASING },
      { transform: this.node.style.transform },
    ];
    this.flight = [this.node.animate(keyframes, { delay, duration: pace(), fill: "backwards" })];
  }

  shake() {
    const transform = [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
    if (pace()) this.face.animate({ transform }, 300);
  }
}
