// A win: the deck rides out of its piles into a wreath, which then makes room for the result.

import { art, byId, element } from "../dom.js";
import { Card } from "./card.js";
import * as table from "./table.js";

export const MILLISECONDS = 2500;
const [FLIGHT, STAGGER] = [1200, 17];
const SPARKS = 16;
const SUITS = "SHCD";
// The wreath is drawn at this size, as in the styles, and scaled as a whole.
const [RADIUS, OUTER, CARD] = [128, 170, { width: 52, height: 74 }];

const stage = byId("party");
/** @type {HTMLElement | null} */
let wreath = null;

/** @param {number} turn in degrees */
const onRing = (turn) => `translate(0px, 0px) rotate(${turn}deg) translateY(${-RADIUS}px)`;

/** Centres it in so much of the table, from its top left. @param {number} across @param {number} down */
export function fit(across, down) {
  const scale = Math.min(Math.max(Math.min(across, down) - 24, 1) / (2 * OUTER), 1.3);
  if (wreath) wreath.style.transform = `translate(${across / 2}px, ${down / 2}px) scale(${scale})`;
  return scale;
}

export function clear() {
  wreath = null;
  stage.replaceChildren();
  table.felt.classList.remove("cleared");
}

/** @param {boolean} moving */
export function show(moving) {
  if (wreath) return;
  const homes = table.seats.filter(({ kind }) => kind === "foundation" || kind === "run");
  const waste = table.seats.find(({ kind }) => kind === "waste");
  const cards = [...SUITS].flatMap((usual, quarter) => {
    const home = homes[quarter] ?? waste;
    const suit = table.piles[homes[quarter]?.id]?.[0]?.code[1] ?? usual;
    return [..."A23456789TJQK"].map((rank) => {
      const card = Object.assign(new Card(), { code: rank + suit });
      card.turn(null);
      card.node.classList.add("fanned");
      return { node: card.node, origin: home && table.layout.spots[home.id] };
    });
  });
  cards[cards.length - 1].node.classList.remove("fanned");
  const seal = element("div", { class: "seal" }, art("halo", "rays"), art("scorpion", "emblem"));
  const wheel = element("div", {}, ...cards.map(({ node }) => node));
  wreath = element("div", { class: "wreath" }, wheel, seal);
  const { clientWidth: across, clientHeight: down } = stage;
  const scale = fit(across, down);
  stage.append(wreath);
  table.felt.classList.add("cleared");

  for (const [n, { node, origin }] of cards.entries()) {
    const turn = (360 * n) / cards.length;
    node.style.transform = onRing(turn);
    if (!moving) continue;
    const x = ((origin?.x ?? across / 2) - across / 2) / scale + CARD.width / 2;
    const y = ((origin?.y ?? down) - down / 2) / scale + CARD.height / 2;
    // Each joins the ring at its top, and rides once round it and on to its place.
    const keyframes = [
      { transform: `translate(${x}px, ${y}px) rotate(-360deg) translateY(0px)` },
      { transform: onRing(-360), offset: 0.15, easing: "cubic-bezier(.3, .4, .3, 1)" },
      { transform: onRing(turn) },
    ];
    node.animate(keyframes, {
      duration: FLIGHT,
      delay: (cards.length - 1 - n) * STAGGER,
      fill: "backwards",
    });
  }
  if (moving) crown(seal, cards.length * STAGGER + FLIGHT / 2);
}

/** The seal springs up, and throws sparks. @param {HTMLElement} seal @param {number} delay */
function crown(seal, delay) {
  seal.animate(
    { transform: ["scale(0) rotate(-90deg)", "scale(1) rotate(0deg)"] },
    { duration: 550, delay, easing: "cubic-bezier(.3, 1.6, .5, 1)", fill: "backwards" },
  );
  for (let n = 0; n < SPARKS; n++) {
    const spark = element("div", { class: "spark" }, art(SUITS[n % SUITS.length], ""));
    const [turn, reach] = [`rotate(${(360 * n) / SPARKS}deg)`, OUTER * (n % 2 ? 1.25 : 1.7)];
    const transform = [`${turn} translateY(-40px)`, `${turn} translateY(${-reach}px)`];
    seal.after(spark);
    const timing = { duration: 1100, delay: delay + 150, easing: "ease-out" };
    spark.animate({ transform, opacity: [1, 1, 0] }, timing).onfinish = () => spark.remove();
  }
}

/** Cuts the show short. */
export function hurry() {
  for (const animation of stage.getAnimations({ subtree: true })) animation.finish();
}
