// The game as the server has confirmed it, and what the player has done since.
//
// Requests go out one at a time, and each names the board that it was made on. So the server
// refuses the repeat of one whose answer was lost, and nothing is ever played twice.

import { call } from "../api.js";
import { carried, DEAL, dealt, liesThere, targetsOf, written } from "./moves.js";

/** @import { Answer } from "../api.js" */
/** @import { Board, Cards, Offer } from "../types.js" */
/** @import { Pickup } from "./moves.js" */
/**
 * @typedef {object} Request
 * @property {string} action
 * @property {object} [fields]
 * @property {Pickup} [pickup]
 * @property {string} [target] if left out, the best one
 * @property {boolean} [dealing]
 * @property {boolean} [refused] not on the server's list, and sent only to learn why
 */
/**
 * @typedef {object} Listener
 * @property {(before: Board | null, own: boolean) => void} onBoard
 * @property {() => void} onCards
 * @property {(words: string | null, pickup?: Pickup) => void} onRefusal
 * @property {(action: string | null) => void} onWaiting
 * @property {() => void} onNoGame
 * @property {(words: string) => void} onShutOut
 */

const QUICK = ["move", "undo", "redo", "finish", "set"];
const ADVICE = ["hint", "peek", "review"]; // play goes on while these are worked out

/** @type {Board | null} */
export let board = null;
/** @type {Request[]} */
let waiting = [];
/** @type {Promise<void> | null} */
let sending = null;
/** @type {Listener} */
let listener;

/** @param {Listener} callbacks */
export async function start(callbacks) {
  listener = callbacks;
  let answer = await call("api/board");
  if (answer.status === 404) listener.onNoGame();
  let asked = board;
  while (answer.status !== 401 && answer.status !== 403) {
    // Behind the player's own requests it may be out of date. If not, it will come again.
    if (sending) await sending;
    else if (answer.status === 200 && (board === asked || isCurrent(answer.body))) {
      accept(answer.body, false);
    } else if (answer.status === 404 && board) location.reload();
    else if (answer.status >= 500) await new Promise((resume) => setTimeout(resume, 2000));
    asked = board;
    const watch = `api/watch?seen=${board?.version}`;
    answer = await call(watch, { slow: true, retryAt: "api/board" });
  }
  listener.onShutOut(answer.body.error);
}

/** The confirmed cards, with each waiting move made on top of them.
 * @param {Cards} confirmed */
export function withWaiting(confirmed) {
  return waiting.reduce((cards, { pickup, target, dealing, refused }) => {
    if (dealing) return dealt(cards, board?.deal ?? []);
    return pickup && target && !refused ? carried(cards, pickup, target) : cards;
  }, confirmed);
}

export const isSettled = () => waiting.every((request) => request.refused);

/** Null while the server's list is not about the cards as they lie.
 * @param {Pickup} pickup */
export const targets = (pickup) => (board && isSettled() ? targetsOf(board, pickup) : null);

/** @param {Pickup} pickup @param {string} [target] */
export function move(pickup, target) {
  const known = targets(pickup);
  const refused = Boolean(known && target && !known.includes(target));
  submit({ action: "move", pickup, target: target ?? known?.[0], refused });
}

export function deal() {
  const refused = isSettled() && !board?.legal.includes(DEAL);
  submit({ action: "move", fields: { move: DEAL }, dealing: !refused, refused });
}

/** @param {Pick<Offer, "action"> & Partial<Offer>} offer */
export const act = ({ action, fields }) => submit({ action, fields });

/** @param {Request} request */
function submit(request) {
  waiting.push(request);
  listener.onCards();
  sending ??= Promise.resolve().then(sendAll);
}

async function sendAll() {
  try {
    while (waiting.length) await send(waiting[0]);
  } finally {
    sending = null;
  }
}

/** @param {Request} request */
async function send(request) {
  const { action, pickup } = request;
  let fields = { game: board?.game ?? 0, revision: board?.revision ?? 0, ...request.fields };
  if (pickup) {
    // The server may have played it meanwhile, or have refused the move that brought it here.
    if (!board || !liesThere(board.cards, pickup)) return skip();
    if (!request.target) {
      request.target = targetsOf(board, pickup)[0];
      if (!request.target) return skip(pickup);
      listener.onCards();
    }
    fields = Object.assign(fields, { move: written(board, pickup, request.target) });
  }
  const slow = !QUICK.includes(action);
  if (slow) listener.onWaiting(action);
  const answer = call(`api/${action}`, { fields, slow });
  if (slow) answer.then(() => listener.onWaiting(null));
  if (ADVICE.includes(action)) {
    answer.then(takeAdvice);
    skip();
  } else {
    takeAnswer(request, await answer, fields.revision);
  }
}

/** @param {Pickup} [stuck] a card that was tapped, and has no move */
function skip(stuck) {
  waiting.shift();
  listener.onCards();
  if (stuck) listener.onRefusal(null, stuck);
}

/** @param {Request} request @param {Answer} answer @param {number} revision */
function takeAnswer(request, { status, body, repeated }, revision) {
  waiting.shift();
  const followed = body.game !== board?.game || body.revision === revision + 1;
  const isDone = status === 200 || (status === 409 && repeated && followed);
  if (isDone) return accept(body, QUICK.includes(request.action));
  if (status === 409) {
    waiting = []; // they were meant for a table that someone else has changed
    accept(body, false);
  } else {
    listener.onCards();
  }
  listener.onRefusal(body.error, request.pickup);
}

/** @param {Answer} answer */
function takeAdvice({ status, body }) {
  if (status === 200 && isCurrent(body) && isSettled()) accept(body, true);
  else if (status !== 200 && status !== 409) listener.onRefusal(body.error);
}

/** @param {Board} other */
const isCurrent = (other) => other.game === board?.game && other.revision >= board.revision;

/** @param {Board} next @param {boolean} own whether it shows the player only what they have just done */
function accept(next, own) {
  const before = board;
  if (next.game !== before?.game || next.status === "won") waiting = [];
  board = next;
  listener.onBoard(before, own);
}
