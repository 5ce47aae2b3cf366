// How advice shows on the table: arrows from card to card, and the names of the columns it speaks of.

import { last, svg } from "../dom.js";
import { DEAL, read } from "../game/moves.js";
import * as table from "./table.js";

/** @import { Card } from "./card.js" */
/** @typedef {{x: number, y: number}} Point */

const BEND = 0.2; // of an arrow's length
const layer = svg("svg", { id: "arrows", "aria-hidden": "true" });
let drawn = "";

/** A point that is so many pixels down a card, or an empty pile.
 * @param {string} pile @param {Card | undefined} card @param {number} down */
function pointOn(pile, card, down) {
  const { x, y, scale } = card?.spot ?? table.layout.spots[pile];
  return { x: x + (table.layout.width * scale) / 2, y: y + down * scale };
}

/** It bows upwards, or else towards the middle of the table. @param {Point} from @param {Point} to */
function curve(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const isSteep = Math.abs(across) < Math.abs(down) / 2;
  const inwards = table.felt.clientWidth / 2 > from.x ? down : -down;
  const bend = BEND * Math.sign(isSteep ? inwards : across);
  const via = { x: from.x + across / 2 + down * bend, y: from.y + down / 2 - across * bend };
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const size = Math.min(table.layout.width * 0.3, 16);
  const [left, right] = [-0.55, 0.55].map(
    (turn) => `${to.x - size * Math.cos(heading + turn)} ${to.y - size * Math.sin(heading + turn)}`,
  );
  return `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}M${left}L${to.x} ${to.y}L${right}`;
}

/** @param {Record<string, string>} moves by ink: `hint`, `played` or `mistake` */
export function point(moves) {
  /** @type {Record<string, HTMLElement | undefined>} */
  const ringed = {};
  /** @type {string[][]} */
  const arrows = [];
  for (const [ink, move] of Object.entries(moves)) {
    if (move === DEAL) {
      ringed[ink] = table.stock && table.topOf(table.stock.id);
      continue;
    }
    const { pile, row, target } = read(table.piles, move);
    const [card, { index, height }] = [table.piles[pile][row], table.layout];
    const isTop = card === last(table.piles[pile]);
    const from = pointOn(pile, card, isTop ? height * 0.6 : index * 0.8);
    arrows.push([ink, curve(from, pointOn(target, last(table.piles[target]), height * 0.6))]);
    ringed[ink] = card?.node;
  }
  table.mark("hinted", [ringed.hint]);
  table.mark("played", [ringed.played]);
  table.mark("mistaken", [ringed.mistake]);
  if (!layer.isConnected) table.felt.append(layer);
  if (drawn === String(arrows)) return;
  drawn = String(arrows);
  layer.replaceChildren(
    ...arrows.map(([ink, d]) =>
      svg("g", { class: `arrow-${ink}` }, svg("path", { d }), svg("path", { d })),
    ),
  );
}

/** From now on, a column bears its name while some text on show has it. */
export function start() {
  const texts = [...document.querySelectorAll("[data-names-columns]")];
  const observer = new MutationObserver(() => {
    const shown = texts.filter((node) => !node.closest("#notice[hidden], #reel[hidden]"));
    const words = shown.flatMap(({ textContent }) => textContent?.split(/\W/));
    for (const { id, slot } of table.seats) slot.classList.toggle("named", words.includes(id));
  });
  for (const node of [...texts, table.felt]) observer.observe(node, { childList: true });
  for (const node of document.querySelectorAll("#notice, #reel")) {
    observer.observe(node, { attributeFilter: ["hidden"] });
  }
}
