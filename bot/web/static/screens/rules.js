// A game's rules, and small positions to try them in. The server has said what each try leads to.

import { element } from "../dom.js";
import { DEAL, read, written } from "../game/moves.js";
import * as ui from "../shell/parts.js";
import { corners } from "../shell/sketch.js";
import { haptic } from "../telegram.js";
import { say } from "../words.js";
import { Cloth } from "./cloth.js";

/** @import { Cards, Pile } from "../types.js" */
/** @import { Pickup } from "../game/moves.js" */
/**
 * @typedef {object} Lesson
 * @property {string} heading
 * @property {string} detail
 * @property {string} task
 * @property {Pile[]} layout
 * @property {Cards} cards
 * @property {string} goal
 * @property {Record<string, {words: string, cards?: Cards}>} tries without cards, it is refused
 */

const WIDTH = 52; // of a card

/** @param {{variant: string, paragraphs: string[][], lessons: Lesson[]}} facts */
export function draw({ variant, paragraphs, lessons }) {
  const [goal, ...others] = paragraphs;
  return [
    ui.p("lead", goal.join(" ")),
    ...lessons.map((lesson, n) => new Exercise(lesson).drawn(n + 1)),
    ...others.map(listOf),
    ui.button(say("play"), ui.asking("new", { variant }), "main", "play"),
  ];
}

/** Lines with bullets, which a heading may precede. @param {string[]} lines */
function listOf(lines) {
  const items = lines
    .filter((line) => line.startsWith("•"))
    .map((line) => element("li", {}, line.slice(1).trim()));
  const title = lines[0].startsWith("•") ? say("in-full") : lines[0];
  return ui.section(title, "", element("ul", { class: "box padded points" }, ...items));
}

class Exercise {
  words = element("p", { role: "status" });
  button = ui.button("", () => (this.isPlayed ? this.reset() : this.attempt(this.lesson.goal)));
  isPlayed = false;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    const { layout, cards, tries, task } = lesson;
    this.lesson = lesson;
    const namesColumns = layout.some(({ id, kind }) => kind === "column" && task.includes(id));
    this.cloth = new Cloth(layout, corners(layout, true), WIDTH, namesColumns, {
      mayTake: () => !this.isPlayed,
      onTap: (pickup) => this.tap(pickup),
      onDrop: (pickup, target) => this.drop(written(lesson, pickup, target)),
    });
    const outcomes = Object.values(tries).map((each) => each.cards ?? cards);
    this.cloth.makeRoomFor([cards, ...outcomes]);
    this.reset();
  }

  /** @param {number} number */
  drawn(number) {
    const { heading, detail } = this.lesson;
    const title = ui.div("text", element("h2", {}, heading), ui.p("detail", detail));
    return element(
      "section",
      { class: "box lesson" },
      ui.div("head", ui.span("badge", String(number)), title),
      ui.div("baize", this.cloth.felt),
      ui.div("foot", this.words, this.button),
    );
  }

  reset() {
    const { cards, task, goal } = this.lesson;
    this.isPlayed = false;
    this.cloth.show(cards);
    this.tell(task, "");
    const { pile, row } =
      goal === DEAL ? { pile: "stock", row: cards.stock.length - 1 } : read(cards, goal);
    this.cloth.piles[pile][row].node.classList.add("hinted");
  }

  /** @param {string} words @param {string} verdict */
  tell(words, verdict) {
    this.words.textContent = words;
    this.words.className = verdict;
    this.button.textContent = this.isPlayed ? say("again") : say("show-me");
  }

  /** @param {string} move */
  attempt(move) {
    const { words, cards } = this.lesson.tries[move] ?? { words: say("no-move") };
    const hadFocus = this.cloth.felt.contains(document.activeElement);
    this.isPlayed = Boolean(cards);
    if (cards) this.cloth.show(cards);
    else this.cloth.arrange();
    const isRight = move === this.lesson.goal;
    this.tell(words, isRight ? "right" : cards ? "" : "wrong");
    haptic(isRight ? "success" : cards ? "light" : "error");
    if (cards && hadFocus) this.button.focus({ preventScroll: true });
  }

  /** As on the table, a tap plays the card wherever it can go. @param {Pickup} pickup */
  tap(pickup) {
    const { goal, tries, cards } = this.lesson;
    if (pickup.pile === "stock") return this.attempt(DEAL);
    const start = written(this.lesson, pickup, "");
    const own = [goal, ...Object.keys(tries)].filter((move) => move.startsWith(start));
    const alike = goal === DEAL ? own[0] : start + read(cards, goal).target;
    this.attempt(own.find((move) => tries[move].cards) ?? alike);
  }

  /** @param {string} move */
  drop(move) {
    const isTry = move in this.lesson.tries;
    if (isTry) this.attempt(move);
    return isTry;
  }
}
