// Steps through a line of moves on the table: a review, a replay or the solver's win. A review may
// lead aside, to what follows a losing move or a better one, and back again.

import { byId, element, last } from "../dom.js";
import * as session from "../game/session.js";
import { announce } from "../panels/messages.js";
import * as sheet from "../panels/sheet.js";
import * as places from "../shell/places.js";
import * as hand from "../table/hand.js";
import { pace } from "../table/pace.js";
import { point } from "../table/pointing.js";
import * as table from "../table/table.js";
import { say, spoken } from "../words.js";
import * as strip from "./strip.js";

/** @import { Cards, GameReel, Mark, Reel } from "../types.js" */
/** @typedef {{reel: Reel, pictures: Cards[], ply: number}} Opened */

const FIRST_LOOK_MILLISECONDS = 1100;

/** The one on show is the last. @type {Opened[]} */
let opened = [];
/** @type {GameReel} */
let subject;
let [timer, shownWays] = [0, ""];

const current = () => /** @type {Opened} */ (last(opened));
export const isOpen = () => opened.length > 0;

export function start() {
  strip.start(seek);
  /** @type {Record<string, () => void>} */
  const controls = {
    "reel-back": back,
    previous: () => seek(current().ply - 1),
    next: () => seek(current().ply + 1),
    run: toggle,
    onward: () => (current().reel.own ? tryFromHere() : back()),
  };
  for (const [id, run] of Object.entries(controls)) {
    byId(id).addEventListener("click", () => {
      if (byId(id).getAttribute("aria-disabled") !== "true") run();
    });
  }
}

/** @param {GameReel} reel */
export function open(reel) {
  if (reel.own || reel.game !== subject?.game) opened = [];
  subject = reel;
  byId("reel-title").textContent = reel.title;
  if (places.here().name !== places.REEL) places.go(places.REEL);
  reveal(true);
  hand.playWith(null);
  push(reel);
}

/** Once the player has gone elsewhere. */
export function close() {
  pause();
  opened = [];
  reveal(false);
  table.mark("waiting", []);
  hand.playWith(session);
}

/** @param {boolean} visible */
function reveal(visible) {
  byId("play").classList.toggle("reeling", visible);
  for (const id of ["reel", "timeline"]) byId(id).hidden = !visible;
}

export function back() {
  if (opened.length < 2) return places.back();
  opened.pop();
  enter();
}

/** @param {Reel} reel */
function push(reel) {
  /** @type {Cards} */
  let cards = {};
  const pictures = reel.frames.map((frame) => {
    cards = { ...cards, ...frame.cards };
    return cards;
  });
  opened.push({ reel, pictures, ply: reel.marks[0]?.ply ?? 0 });
  enter();
  if (reel.plays) play(FIRST_LOOK_MILLISECONDS);
}

function enter() {
  const { reel } = current();
  pause();
  byId("reel-name").textContent = reel.name;
  byId("onward").textContent = reel.own ? say("try-from-here") : say("to-the-game");
  // Its height stays the same through all that one review leads to, and so do the cards.
  byId("reel").classList.toggle("brief", !opened[0].reel.marks.length);
  strip.draw(reel);
  table.refit();
  show();
  strip.slider.focus({ preventScroll: true });
  announce(byId("reel-text").textContent ?? "");
}

/** @param {number} wanted */
function seek(wanted) {
  const now = current();
  const ply = Math.min(Math.max(wanted, 0), now.pictures.length - 1);
  pause();
  if (ply === now.ply) return;
  now.ply = ply;
  show();
  const heading = document.activeElement === strip.slider ? "" : byId("reel-heading").textContent;
  announce(`${heading}\n${byId("reel-text").textContent}`.trim());
}

export function show() {
  const { reel, pictures, ply } = current();
  const marks = reel.marks.filter((mark) => mark.ply === ply);
  table.lay(`${subject.game} ${spoken()}`, subject.layout, pictures[ply]);
  table.show([pictures[ply]]);
  table.dim(reel.frames[ply].pinned);
  point(Object.assign({}, ...marks.map(({ arrows }) => arrows)));
  const lock = marks.flatMap((mark) => mark.lock ?? []);
  table.mark(
    "waiting",
    lock.map(([pile, row]) => table.piles[pile]?.[row]?.node),
  );
  tell(marks.filter(({ words }) => words));
}

/** @param {Mark[]} marks those here */
function tell(marks) {
  const { reel, pictures, ply } = current();
  const [final, [mark]] = [pictures.length - 1, marks];
  const standing = [`${ply} / ${final}`, reel.strip?.[ply]?.words].filter(Boolean).join(" · ");
  const heading = mark ? mark.heading || mark.label : reel.frames[ply].words || reel.name;
  const text = marks.map(({ words }) => words).join("\n") || reel.words;
  byId("reel-standing").textContent = standing;
  byId("reel-heading").textContent = heading;
  byId("reel-heading").className = mark ? `dot-${mark.kind}` : "";
  if (text !== byId("reel-text").textContent) byId("reel-words").scrollTop = 0;
  byId("reel-text").textContent = text;
  strip.moveTo(ply, `${standing}\n${heading}`);
  const disabled = { previous: ply === 0, next: ply === final, onward: reel.won && ply === final };
  for (const [id, off] of Object.entries(disabled)) {
    byId(id).setAttribute("aria-disabled", String(Boolean(off)));
  }
  showWays(marks);
}

/** Where these marks lead, and then the other marks. @param {Mark[]} marks */
function showWays(marks) {
  const others = current().reel.marks.filter((each) => each.words && !marks.includes(each));
  const ways = [
    ...marks.flatMap(({ asides, offers }) => [
      ...asides.map((aside) => sheet.button(aside.name, () => push(aside))),
      ...offers.map((offer) => sheet.offerButton(offer)),
    ]),
    ...others.map(({ ply, kind, label }) =>
      element("button", { class: `choice dot-${kind}`, click: () => seek(ply) }, label),
    ),
  ];
  // Buttons that were made anew would lose the focus, or a press that is under way.
  const wanted = String([subject.game, subject.revision, ...ways.map((way) => way.outerHTML)]);
  if (wanted !== shownWays || marks.length) byId("reel-ways").replaceChildren(...ways);
  shownWays = wanted;
}

function toggle() {
  if (timer) return pause();
  const { pictures, ply } = current();
  if (ply < pictures.length - 1) return play(0);
  seek(0);
  play(FIRST_LOOK_MILLISECONDS);
}

/** It stops wherever there is something to read. @param {number} delay */
function play(delay) {
  showRunning(true);
  timer = setTimeout(() => {
    const now = current();
    const isMarked = now.reel.marks.some(({ ply, words }) => words && ply === now.ply + 1);
    if (isMarked || now.ply + 2 >= now.pictures.length) return seek(now.ply + 1);
    now.ply++;
    show();
    play(350 + 1.6 * (pace() || 230));
  }, delay);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  showRunning(false);
}

/** @param {boolean} running */
function showRunning(running) {
  byId("run").classList.toggle("running", running);
  byId("run").setAttribute("aria-label", running ? say("pause") : say("run"));
}

function tryFromHere() {
  const [{ game, revision }, { ply }] = [subject, current()];
  pause();
  // Of the game on the table, the moves must still be the ones that are shown.
  const which = game === session.board?.game ? { game, revision } : { of: game };
  session.act({ action: "rewind", fields: { ...which, ply } });
}

/** Whether the key was one of the reel's. @param {KeyboardEvent} event */
export function takeKey({ key, target }) {
  const { ply } = current();
  /** @type {Record<string, number>} */
  const plies = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity };
  if (target === strip.slider) {
    const [ArrowDown, ArrowUp, PageDown, PageUp] = [-1, 1, -10, 10].map((step) => ply + step);
    Object.assign(plies, { ArrowDown, ArrowUp, PageDown, PageUp });
  }
  if (key in plies) seek(plies[key]);
  else if (key === "Escape") back();
  else if (key === " " && !(target instanceof HTMLButtonElement)) toggle();
  else return false;
  return true;
}
