// Moves as the server writes them, and as the table shows them before it has answered.

/** @import { Board, Cards, Request } from "../types.js" */
/** @typedef {{pile: string, row: number, code: string}} Pickup a card, with all that is on it */

export const FACE_DOWN = "??";
export const DEAL = "deal";

/** @param {Pick<Board, "layout">} board @param {Pickup} pickup @param {string} target */
export function written(board, { pile, row }, target) {
  const isColumn = board.layout.some(({ id, kind }) => id === pile && kind === "column");
  return `${pile}${isColumn ? `:${row + 1}` : ""} -> ${target}`;
}

/** @param {Record<string, unknown[]>} cards @param {string} move */
export function read(cards, move) {
  const [pile, row, target] = move.split(/(?::(\d+))? -> /);
  return { pile, row: row ? Number(row) - 1 : cards[pile].length - 1, target };
}

/** The piles that the server lets a card go to, the best first.
 * @param {Board} board @param {Pickup} pickup */
export function targetsOf(board, pickup) {
  const start = written(board, pickup, "");
  const moves = new Set([...board.best, ...board.legal].filter((move) => move.startsWith(start)));
  return [...moves].map((move) => move.slice(start.length));
}

/** @param {Cards} cards @param {Pickup} pickup */
export const liesThere = (cards, { pile, row, code }) => cards[pile]?.[row] === code;

/** Whether the card is where a move would have put it: for a tap, at home.
 * @param {Board} board @param {Request} request */
export function hasLanded({ cards, layout }, { pickup, target, landing = 0 }) {
  const code = pickup?.code ?? "";
  if (target) return cards[target][landing] === code;
  return layout.some(({ id, kind }) => kind === "foundation" && cards[id].includes(code));
}

/** @param {Cards} cards @param {Pickup} pickup @param {string} target @returns {Cards} */
export function carried(cards, pickup, target) {
  if (!liesThere(cards, pickup)) return cards;
  const { pile, row } = pickup;
  const landed = [...cards[target], ...cards[pile].slice(row)];
  return { ...cards, [pile]: cards[pile].slice(0, row), [target]: landed };
}

/** @param {Cards} cards @param {Board["deal"]} flights */
export function dealt(cards, flights) {
  const after = { ...cards };
  for (const [from, to] of flights) {
    if (!after[from].length) break;
    after[from] = after[from].slice(0, -1);
    after[to] = [...after[to], FACE_DOWN];
  }
  return after;
}
