// How the cards will lie once the waiting requests have been played, undos and redos among them.

import { carried, dealt } from "./moves.js";

/** @import { Board, Cards, Request } from "../types.js" */
/** @typedef {{cards: Cards, moves: number}} Picture */
/** @typedef {Picture & {by?: string}} Step `by` is the waiting move that it undoes or redoes */

/** What Undo and Redo would bring back on the confirmed board, the nearest last.
 * @type {{undo: Step[], redo: Step[]}} */
const known = { undo: [], redo: [] };

/** @param {Board} board @param {Board | null} before @param {string} [action] this page's own */
export function remember(board, before, action) {
  const steps = before?.game === board.game ? board.revision - before.revision : null;
  const left = before && steps === 1 ? [{ cards: before.cards, moves: before.moves }] : [];
  if (left.length && action === "undo") known.redo.push(...left);
  else if (left.length && action === "redo") known.redo.pop();
  else if (steps !== 0) known.redo = [];

  if (!board.past) return void known.undo.push(...left);
  let { cards } = board;
  const pictures = board.past.map((step) => {
    cards = { ...cards, ...step.cards };
    return { cards, moves: step.moves };
  });
  known.undo = pictures.reverse();
}

/** @param {Board} board @param {Request[]} waiting @param {Cards} cards */
export function foresee(board, waiting, cards = board.cards) {
  const steps = { undo: [...known.undo], redo: [...known.redo] };
  /** @type {Picture} */
  let now = { cards, moves: board.moves };
  let mayRedoMore = board.can.redo;
  for (const { id, action, pickup, target, dealing, refused } of waiting) {
    if (action === "undo" || action === "redo") {
      const isUndo = action === "undo";
      // Past what is known, the cards stay as they are until the server has answered.
      const step = steps[action].pop() ?? { ...now, moves: now.moves + (isUndo ? -1 : 1) };
      steps[isUndo ? "redo" : "undo"].push({ ...now, by: step.by });
      now = step;
    } else if (action === "move" && !refused) {
      steps.undo.push({ ...now, by: id });
      steps.redo = [];
      mayRedoMore = false;
      const moved = pickup && target ? carried(now.cards, pickup, target) : now.cards;
      now = { cards: dealing ? dealt(moved, board.deal) : moved, moves: now.moves + 1 };
    }
  }
  const isInPlay = board.can.giveup;
  const [undoes, redoes] = [steps.undo.pop(), steps.redo.pop()];
  return {
    cards: now.cards,
    can: { undo: isInPlay && now.moves > 0, redo: isInPlay && (mayRedoMore || Boolean(redoes)) },
    by: { undo: undoes?.by, redo: redoes?.by },
  };
}
