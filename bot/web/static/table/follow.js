// Works out which card went where, from two pictures of the piles. So a move, an undo and another
// player's turn are all animated alike.

import { FACE_DOWN } from "../game/moves.js";
import { Card } from "./card.js";

/** @typedef {Record<string, Card[]>} Piles */

/** @param {string} one @param {string} other */
const mayBe = (one, other) => one === other || one === FACE_DOWN || other === FACE_DOWN;

/**
 * Rearranges `piles` to show `wanted`, and returns the cards that are no longer on the table.
 * @param {Piles} piles @param {import("../types.js").Cards} wanted @param {number} beat
 */
export function follow(piles, wanted, beat) {
  /** @type {Card[]} */
  const loose = [];
  /** @type {{pile: Card[], row: number, code: string}[]} */
  let gaps = [];
  for (const [id, codes] of Object.entries(wanted)) {
    const pile = piles[id];
    let kept = 0;
    for (; kept < Math.min(pile.length, codes.length); kept++) {
      if (!mayBe(pile[kept].code, codes[kept])) break;
      if (pile[kept].code !== codes[kept]) Object.assign(pile[kept], { code: codes[kept], beat });
    }
    loose.push(...pile.splice(kept).reverse());
    gaps.push(...codes.slice(kept).map((code, n) => ({ pile, row: kept + n, code })));
  }

  /** @type {((card: Card, code: string) => boolean)[]} */
  const likenesses = [
    (card, code) => card.code === code && code !== FACE_DOWN,
    (card, code) => mayBe(card.code, code),
  ];
  for (const isAlike of likenesses) {
    gaps = gaps.filter(({ pile, row, code }) => {
      const found = loose.findIndex((card) => isAlike(card, code));
      if (found >= 0) pile[row] = Object.assign(loose.splice(found, 1)[0], { code, beat });
      return found < 0;
    });
  }
  for (const { pile, row, code } of gaps) pile[row] = Object.assign(new Card(), { code, beat });
  return loose;
}
