// A position that is not the game in hand, on a piece of felt, with cards to drag and tap.

import { art } from "../dom.js";
import { FACE_DOWN } from "../game/moves.js";
import * as ui from "../shell/parts.js";
import { extent, spread, TALL } from "../shell/sketch.js";
import { transformOf } from "../table/card.js";
import { follow } from "../table/follow.js";
import { cardName } from "../words.js";

/** @import { Card } from "../table/card.js" */
/** @import { Point } from "../shell/sketch.js" */
/** @import { Cards, Pile } from "../types.js" */
/** @import { Pickup } from "../game/moves.js" */
/**
 * @typedef {object} Player
 * @property {(pickup: Pickup) => boolean} mayTake
 * @property {(pickup: Pickup) => void} onTap
 * @property {(pickup: Pickup, target: string) => boolean} onDrop false sends the cards back
 */

const DRAG_PIXELS = 8;
const INDEX = 0.46; // of a card's width

/** What holds all these pictures, in card widths.
 * @param {Pile[]} layout @param {Record<string, Point>} corners @param {Cards[]} pictures */
export function room(layout, corners, pictures) {
  const points = pictures.flatMap((each) =>
    layout.flatMap((pile) => spread(pile, corners[pile.id], each[pile.id])),
  );
  return extent([...Object.values(corners), ...points]);
}

export class Cloth {
  felt = ui.div("cloth");
  isDragged = false;

  /**
   * @param {Pile[]} layout @param {Record<string, Point>} corners @param {number} width of a card
   * @param {boolean} namesColumns @param {Player} player
   */
  constructor(layout, corners, width, namesColumns, player) {
    this.layout = layout;
    this.corners = corners;
    this.width = width;
    this.player = player;
    /** @type {Record<string, Card[]>} */
    this.piles = Object.fromEntries(layout.map(({ id }) => [id, []]));
    for (const [name, size] of Object.entries({ width: 1, height: TALL, index: INDEX }))
      this.felt.style.setProperty(`--card-${name}`, `${Math.round(size * width)}px`);
    for (const { id, kind, suit } of layout) {
      const slot = ui.div(`slot ${kind}`, suit ? art(suit, "sign") : "");
      slot.dataset.name = namesColumns ? id : "";
      slot.style.transform = transformOf(this.spotAt(corners[id]));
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
  }

  /** @param {Point} point */
  spotAt = ({ x, y }) => ({ x: x * this.width, y: y * this.width, scale: 1 });

  /** @param {Cards[]} pictures */
  makeRoomFor(pictures) {
    const { width, height } = room(this.layout, this.corners, pictures);
    this.felt.style.width = `${width * this.width}px`;
    this.felt.style.height = `${height * this.width}px`;
  }

  /** It takes off all marks. @param {Cards} cards */
  show(cards) {
    for (const gone of follow(this.piles, cards, 0)) gone.node.remove();
    for (const node of this.felt.querySelectorAll(".card"))
      node.classList.remove("hinted", "stuck");
    this.arrange();
  }

  arrange() {
    for (const pile of this.layout) {
      const cards = this.piles[pile.id];
      const points = spread(
        pile,
        this.corners[pile.id],
        cards.map(({ code }) => code),
      );
      for (const [row, card] of cards.entries()) {
        const [spot, was, level] = [this.spotAt(points[row]), card.spot, 1 + (pile.at?.[1] ?? row)];
        const { node, code } = card;
        const isTop = row === cards.length - 1;
        const inReach =
          pile.kind === "stock" ? isTop : code !== FACE_DOWN && (isTop || pile.kind === "column");
        const isLive = inReach && this.player.mayTake({ pile: pile.id, row, code });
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
        node.setAttribute("aria-label", pile.kind === "stock" ? pile.name : cardName(code));
        node.setAttribute("role", isLive ? "button" : "img");
        if (isLive) node.tabIndex = 0;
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

  /** @param {EventTarget | null} target */
  tap(target) {
    const pickup = this.pickupAt(target);
    if (pickup) this.player.onTap(pickup);
  }

  /** @param {PointerEvent} down */
  drag(down) {
    const pickup = this.pickupAt(down.target);
    this.isDragged = false;
    if (!pickup || pickup.pile === "stock" || down.button || !down.isPrimary) return;
    const packet = this.piles[pickup.pile].slice(pickup.row);
    const [{ node }, spots] = [packet[0], packet.map(({ spot }) => spot ?? { x: 0, y: 0 })];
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
      if (!(target && this.player.onDrop(pickup, target))) this.arrange();
    };
  }

  /** A column reaches down as far as the felt does. @param {Card} card */
  pileUnder({ spot }) {
    const under = this.layout.filter(({ id, kind }) => {
      const { x, y } = this.spotAt(this.corners[id]);
      const [across, below] = [
        ((spot?.x ?? 0) - x) / this.width,
        ((spot?.y ?? 0) - y) / this.width,
      ];
      const isLevel = kind === "column" ? !y || below > -TALL / 2 : Math.abs(below) < TALL * 0.7;
      return kind !== "place" && isLevel && Math.abs(across) < 0.56;
    });
    return under.pop()?.id;
  }
}
