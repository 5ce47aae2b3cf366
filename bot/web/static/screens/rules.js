// A game's rules, and small positions to try them in. The server has said what each try leads to.

import { art, element } from "../dom.js";
import { DEAL, FACE_DOWN, read, written } from "../game/moves.js";
import * as ui from "../shell/parts.js";
import { corners, extent, spread, TALL } from "../shell/sketch.js";
import { transformOf } from "../table/card.js";
import { follow } from "../table/follow.js";
import { haptic } from "../telegram.js";
import { cardName, say } from "../words.js";

/** @import { Card } from "../table/card.js" */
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

const WIDTH = 52; // of a card, as in the styles
const DRAG_PIXELS = 8;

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

/** @param {{x: number, y: number}} point */
const spotAt = ({ x, y }) => ({ x: x * WIDTH, y: y * WIDTH, scale: 1 });

class Exercise {
  felt = ui.div("cloth");
  words = element("p", { role: "status" });
  button = ui.button("", () => (this.isPlayed ? this.reset() : this.attempt(this.lesson.goal)));
  isPlayed = false;
  isDragged = false;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    const { layout, cards, tries, task } = lesson;
    this.lesson = lesson;
    this.corners = corners(layout, true);
    /** @type {Record<string, Card[]>} */
    this.piles = Object.fromEntries(layout.map(({ id }) => [id, []]));
    const pictures = [
      cards,
      ...Object.values(tries).flatMap((each) => (each.cards ? [each.cards] : [])),
    ];
    const points = pictures.flatMap((each) =>
      layout.flatMap((pile) => spread(pile, this.corners[pile.id], each[pile.id])),
    );
    const { width, height } = extent([...Object.values(this.corners), ...points]);
    Object.assign(this.felt.style, { width: `${width * WIDTH}px`, height: `${height * WIDTH}px` });
    const namesColumns = layout.some(({ id, kind }) => kind === "column" && task.includes(id));
    for (const { id, kind, suit } of layout) {
      const slot = ui.div(`slot ${kind}`, suit ? art(suit, "sign") : "");
      slot.dataset.name = namesColumns ? id : "";
      slot.style.transform = transformOf(spotAt(this.corners[id]));
      this.felt.append(slot);
    }
    this.felt.addEventListener("pointerdown", (event) => this.drag(event));
    this.felt.addEventListener("click", ({ target, detail }) => {
      if (!(detail && this.isDragged)) this.tap(target);
    });
    this.felt.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.tap(event.target);
    });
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
      ui.div("baize", this.felt),
      ui.div("foot", this.words, this.button),
    );
  }

  reset() {
    const { cards, task, goal } = this.lesson;
    this.isPlayed = false;
    follow(this.piles, cards, 0);
    this.arrange();
    this.tell(task, "");
    const { pile, row } =
      goal === DEAL ? { pile: "stock", row: cards.stock.length - 1 } : read(cards, goal);
    this.piles[pile][row].node.classList.add("hinted");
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
    const hadFocus = this.felt.contains(document.activeElement);
    this.isPlayed = Boolean(cards);
    if (cards) {
      for (const gone of follow(this.piles, cards, 0)) gone.node.remove();
      for (const node of this.felt.querySelectorAll(".hinted")) node.classList.remove("hinted");
    }
    this.arrange();
    const isRight = move === this.lesson.goal;
    this.tell(words, isRight ? "right" : cards ? "" : "wrong");
    haptic(isRight ? "success" : cards ? "light" : "error");
    if (cards && hadFocus) this.button.focus({ preventScroll: true });
  }

  arrange() {
    for (const pile of this.lesson.layout) {
      const cards = this.piles[pile.id];
      const points = spread(
        pile,
        this.corners[pile.id],
        cards.map(({ code }) => code),
      );
      for (const [row, card] of cards.entries()) {
        const [spot, was, level] = [spotAt(points[row]), card.spot, 1 + (pile.at?.[1] ?? row)];
        const isTop = row === cards.length - 1;
        const inReach =
          pile.kind === "stock"
            ? isTop
            : card.code !== FACE_DOWN && (isTop || pile.kind === "column");
        const { node } = card;
        if (!was) this.felt.append(node);
        card.turn(was ? 0 : null);
        if (was && (was.x !== spot.x || was.y !== spot.y))
          card.fly(transformOf(was), spot, level, 0, true);
        else card.put(spot, level);
        node.classList.toggle("fanned", points[row + 1]?.x > points[row].x);
        node.classList.toggle(
          "buried",
          points[row + 1]?.x === points[row].x && pile.kind !== "column",
        );
        node.setAttribute("aria-label", pile.kind === "stock" ? pile.name : cardName(card.code));
        node.setAttribute("role", inReach && !this.isPlayed ? "button" : "img");
        if (inReach && !this.isPlayed) node.tabIndex = 0;
        else node.removeAttribute("tabindex");
      }
    }
  }

  /** @param {EventTarget | null} target @returns {Pickup | undefined} */
  pickupAt(target) {
    const node = /** @type {Element} */ (target).closest("[role=button]");
    for (const [pile, cards] of Object.entries(this.piles)) {
      const row = cards.findIndex((card) => card.node === node);
      if (row >= 0) return { pile, row, code: cards[row].code };
    }
  }

  /** As on the table, a tap plays the card wherever it can go. @param {EventTarget | null} target */
  tap(target) {
    const { goal, tries, cards } = this.lesson;
    const pickup = this.pickupAt(target);
    if (!pickup) return;
    if (pickup.pile === "stock") return this.attempt(DEAL);
    const start = written(this.lesson, pickup, "");
    const own = [goal, ...Object.keys(tries)].filter((move) => move.startsWith(start));
    const alike = goal === DEAL ? own[0] : start + read(cards, goal).target;
    this.attempt(own.find((move) => tries[move].cards) ?? alike);
  }

  /** @param {PointerEvent} down */
  drag(down) {
    const pickup = this.pickupAt(down.target);
    this.isDragged = false;
    if (!pickup || pickup.pile === "stock" || down.button || !down.isPrimary) return;
    const packet = this.piles[pickup.pile].slice(pickup.row);
    const [{ node }, spots] = [packet[0], packet.map(({ spot }) => spot ?? spotAt({ x: 0, y: 0 }))];
    node.setPointerCapture(down.pointerId);
    node.onpointermove = ({ clientX, clientY }) => {
      const [across, along] = [clientX - down.clientX, clientY - down.clientY];
      this.isDragged ||= Math.hypot(across, along) > DRAG_PIXELS;
      if (!this.isDragged) return;
      for (const [n, card] of packet.entries()) {
        card.put({ x: spots[n].x + across, y: spots[n].y + along, scale: 1 }, 100 + n);
      }
    };
    node.onpointerup = node.onpointercancel = ({ type }) => {
      node.onpointermove = node.onpointerup = node.onpointercancel = null;
      if (!this.isDragged) return;
      const target = type === "pointerup" && this.pileUnder(packet[0]);
      const move = target && written(this.lesson, pickup, target);
      if (move && move in this.lesson.tries) this.attempt(move);
      else this.arrange();
    };
  }

  /** @param {Card} card */
  pileUnder({ spot }) {
    const under = this.lesson.layout.filter(({ id, kind }) => {
      const { x, y } = spotAt(this.corners[id]);
      const isLevel = kind === "column" || Math.abs((spot?.y ?? 0) - y) < WIDTH * TALL;
      return kind !== "place" && isLevel && Math.abs((spot?.x ?? 0) - x) < WIDTH * 0.56;
    });
    return under[0]?.id;
  }
}
