// A puzzle: a few marked moves, of which one keeps the win. Only the server knows which.

import { call } from "../api.js";
import { element, last, svg } from "../dom.js";
import { carried, DEAL, read } from "../game/moves.js";
import { preferred } from "../preferences.js";
import * as ui from "../shell/parts.js";
import { amend } from "../shell/places.js";
import { corners, spread, TALL } from "../shell/sketch.js";
import { pace } from "../table/pace.js";
import { land } from "../table/sounds.js";
import { haptic } from "../telegram.js";
import { Cloth, room } from "./cloth.js";

/** @import { Choices } from "./facts.js" */
/** @import { Pickup } from "../game/moves.js" */
/** @import { Place } from "../shell/places.js" */
/** @import { Cards, Offer, Pile } from "../types.js" */
/** @typedef {{verdict: string, words: string, rating: string, steps: Cards[], waiting: [string, number][]}} Outcome */
/** @typedef {{choice: number, right: number, outcomes: Outcome[], theme: string, next: string, playOn: Offer | null}} Answer */
/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {Choices} game
 * @property {string} question
 * @property {string} how
 * @property {string} rating
 * @property {Pile[]} layout
 * @property {Cards} cards
 * @property {{move: string, words: string}[]} choices
 * @property {Answer | null} answer
 */

const [NARROWEST, WIDEST] = [34, 72]; // a card, unless the screen's width allows no more
const [BESIDE, ABOVE_AND_BELOW] = [36, 300]; // the felt, in pixels
const FOR_NAMES = 0.16; // of the columns, in card widths
const STEP_MILLISECONDS = 750;

/** @param {Facts} facts @param {Place} place */
export function draw(facts, place) {
  const chooser = ui.chooser(facts.game);
  chooser.addEventListener("change", () => Object.assign(place.query, { id: "", after: "" }), true);
  return [new Puzzle(facts, place).node, chooser];
}

class Puzzle {
  words = element("div", { class: "words", role: "status" });
  arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  list = ui.div("choices");
  ways = ui.div("ways");
  isOpen = true;
  timer = 0;

  /** @param {Facts} facts @param {Place} place */
  constructor(facts, place) {
    const { layout, cards, choices, answer } = facts;
    this.facts = facts;
    this.place = place;
    this.moves = choices.map(({ move }) =>
      move === DEAL
        ? { pile: "stock", row: cards.stock.length - 1, target: "" }
        : read(cards, move),
    );
    const origins = corners(layout);
    for (const { id, kind } of layout) if (kind === "column") origins[id].y += FOR_NAMES;
    const { width, height } = room(layout, origins, [cards]);
    const byHeight = Math.max((innerHeight - ABOVE_AND_BELOW) / height, NARROWEST);
    const size = Math.min((Math.min(innerWidth, 640) - BESIDE) / width, byHeight, WIDEST);
    this.cloth = new Cloth(layout, origins, size, true, {
      mayTake: (pickup) => this.isOpen && this.choicesOf(pickup).length > 0,
      onTap: (pickup) => this.tap(pickup),
      onDrop: (pickup, target) => this.drop(pickup, target),
    });
    const baize = ui.div("baize", this.cloth.felt);
    this.node = ui.div("box puzzle", this.words, baize, this.list, this.ways);
    this.node.dataset.id = facts.id;
    this.ask();
    if (answer) this.explain(answer, answer.choice);
  }

  /** @param {Pickup} pickup */
  choicesOf({ pile, row }) {
    return this.moves.flatMap((move, n) => (move.pile === pile && move.row === row ? [n] : []));
  }

  /** @param {string} [trouble] */
  ask(trouble) {
    const { cards, choices, question, how, rating } = this.facts;
    this.isOpen = true;
    this.cloth.makeRoomFor([cards]);
    this.cloth.show(cards);
    for (const { pile, row } of this.moves)
      this.cloth.piles[pile][row].node.classList.add("hinted");
    this.arrows.replaceChildren(...this.moves.map((_, n) => this.arrow(n)));
    this.cloth.felt.append(this.arrows);
    this.words.replaceChildren(ui.p("name", question), ui.p("detail", trouble ?? how));
    this.list.replaceChildren(
      ...choices.map((_, n) => this.button(n, String(n + 1), () => this.send(n))),
    );
    this.ways.replaceChildren(ui.p("detail figures", rating));
  }

  /** @param {number} choice @param {string} sign @param {() => void} click */
  button(choice, sign, click) {
    const { words } = this.facts.choices[choice];
    return element("button", { class: "button", click }, ui.span("number", sign), words);
  }

  /** From between a card's rank and suit to a number, which lies where it hides neither.
   * @param {number} choice */
  arrow(choice) {
    const { layout, corners: origins, width } = this.cloth;
    /** @param {string} id */
    const spots = (id) => {
      const pile = /** @type {Pile} */ (layout.find((each) => each.id === id));
      return spread(pile, origins[id], this.facts.cards[id]);
    };
    const { pile, row, target } = this.moves[choice];
    // Any other move is of a card that shows whole, and has room for its number.
    /** @param {{pile: string, target: string}} move */
    const isToColumn = (move) => layout.some((p) => p.id === move.target && p.kind === "column");
    const places = this.moves.map((move) => (isToColumn(move) ? move.target : move.pile));
    const earlier = places.slice(0, choice).filter((each) => each === places[choice]).length;
    const end = last(spots(places[choice])) ?? origins[target];
    const [cx, cy] = [(end.x + 0.5) * width, (end.y + TALL * 0.7) * width + 21 * earlier];
    const number = svg("text", { x: cx, y: cy }, document.createTextNode(String(choice + 1)));
    const badge = [svg("circle", { cx, cy, r: 9 }), number];
    if (places[choice] === pile) return svg("g", {}, ...badge);

    const start = spots(pile)[row];
    const [x, y] = [(start.x + 0.5) * width, (start.y + 0.26) * width];
    const [bendX, bendY] = [(x + cx) / 2, Math.max(y, cy) + Math.abs(cx - x) / 10 + 12];
    const angle = Math.atan2(cy - bendY, cx - bendX);
    const [toX, toY] = [cx - 12 * Math.cos(angle), cy - 12 * Math.sin(angle)];
    const [left, right] = [angle - 0.5, angle + 0.5].map(
      (each) => `${toX - 10 * Math.cos(each)} ${toY - 10 * Math.sin(each)}`,
    );
    const d = `M${x} ${y}Q${bendX} ${bendY} ${toX} ${toY}M${left}L${toX} ${toY}L${right}`;
    return svg("g", {}, svg("path", { class: "rim", d }), svg("path", { d }), ...badge);
  }

  /** An answer cannot be taken back, so a tap that may mean something else only shows its buttons.
   * @param {Pickup} pickup */
  tap(pickup) {
    const own = this.choicesOf(pickup);
    if (own.length === 1 && preferred("taps") !== "pick") return void this.send(own[0]);
    for (const [n, button] of [...this.list.children].entries())
      button.classList.toggle("meant", own.includes(n));
    /** @type {HTMLElement} */ (this.list.children[own[0]]).focus();
  }

  /** Any free cell will do, and any foundation, and with no stock left any empty column.
   * @param {Pickup} pickup @param {string} target */
  drop(pickup, target) {
    const { cards, layout } = this.facts;
    /** @param {string} id */
    const sortOf = (id) => {
      const kind = layout.find((pile) => pile.id === id)?.kind;
      const isFree = !cards[id].length && (kind !== "column" || !cards.stock?.length);
      return kind === "foundation" || isFree ? kind : id;
    };
    const own = this.choicesOf(pickup);
    const choice =
      own.find((n) => this.moves[n].target === target) ??
      own.find((n) => sortOf(this.moves[n].target) === sortOf(target));
    if (choice !== undefined) this.send(choice);
    return choice !== undefined;
  }

  /** The call is repeated until it arrives, which does no harm. @param {number} choice */
  async send(choice) {
    if (!this.isOpen) return;
    const { id, cards } = this.facts;
    const { pile, row, target } = this.moves[choice];
    this.isOpen = false;
    this.arrows.remove();
    this.cloth.show(target ? carried(cards, { pile, row, code: cards[pile][row] }, target) : cards);
    this.place.query.id = id; // or a refresh would bring the next one
    const { status, body } = await call("api/answer", { fields: { id, choice } });
    if (status !== 200) return this.ask(body.error);
    haptic(choice === body.answer.right ? "success" : "error");
    this.explain(body.answer, choice, true);
  }

  /** Plays a move and what follows it. The others can then be looked at too.
   * @param {Answer} answer @param {number} choice @param {boolean} isMade */
  explain(answer, choice, isMade = false) {
    const { right, outcomes, theme, next, playOn } = answer;
    const { verdict, words, rating } = outcomes[choice];
    const hadFocus = isMade || this.node.contains(document.activeElement);
    this.isOpen = false;
    this.arrows.remove();
    this.words.replaceChildren(ui.p("name", verdict), ui.p("why", words));
    const buttons = outcomes.map((_, n) => {
      const button = this.button(n, n === right ? "✓" : "✕", () => this.explain(answer, n));
      button.classList.add(n === right ? "right" : "wrong");
      button.setAttribute("aria-label", outcomes[n].verdict);
      button.setAttribute("aria-pressed", String(n === choice));
      return button;
    });
    this.list.replaceChildren(...buttons);
    const { id, game } = this.facts;
    this.ways.classList.add("in-view");
    this.ways.replaceChildren(
      ui.p("detail figures", `${theme}\n${rating}`),
      playOn ? ui.button(playOn.label, ui.asking(playOn.action, playOn.fields)) : "",
      ui.button(next, () => this.goOn(id, game.value), "main"),
    );
    if (hadFocus) buttons[choice].focus({ preventScroll: true });
    this.play(outcomes[choice], isMade);
  }

  /** @param {string} after @param {string} variant */
  goOn(after, variant) {
    this.node.closest("#screen")?.scrollTo(0, 0);
    amend({ id: "", after, variant });
  }

  /** @param {Outcome} outcome @param {boolean} isMade its first move shows already */
  play({ steps, waiting }, isMade) {
    const pictures = [this.facts.cards];
    for (const changes of steps) pictures.push({ ...last(pictures), ...changes });
    this.cloth.makeRoomFor(pictures);
    /** @param {number} step */
    const show = (step) => {
      if (step > 1 && !this.node.isConnected) return;
      this.cloth.show(pictures[step]);
      if (step) land([pace()]);
      if (step < steps.length) this.timer = setTimeout(show, STEP_MILLISECONDS, step + 1);
      else
        for (const [pile, row] of waiting) this.cloth.piles[pile][row].node.classList.add("stuck");
    };
    clearTimeout(this.timer);
    show(isMade ? 1 : 0);
  }
}
