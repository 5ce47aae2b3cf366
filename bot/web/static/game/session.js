// The game as the server has confirmed it, and what the player has done since.
//
// Requests go out one at a time, and each names the board that it was made on, so nothing is ever
// played twice. If an answer is lost, the server says of the repeat whether it had been played.

import { call, PAGE } from "../api.js";
import { say } from "../words.js";
import { foresee, remember } from "./foresight.js";
import { keep, takeOver } from "./kept.js";
import { DEAL, hasLanded, liesThere, targetsOf, written } from "./moves.js";

/** @import { Answer } from "../api.js" */
/** @import { Board, Cards, Offer, Request, Stamp } from "../types.js" */
/** @import { Pickup } from "./moves.js" */
/**
 * @typedef {object} Listener
 * @property {(before: Board | null, own: boolean) => void} onBoard
 * @property {() => void} onCards
 * @property {(words: string, stuck?: Pickup) => void} onRefusal of what was asked just now
 * @property {(request: Request, reason: string) => void} onUnplayed of any other move
 * @property {(actions: string[]) => void} onWaiting the slow ones that are under way
 * @property {() => void} onDealt the game that the player asked for is about to be shown
 * @property {() => void} onNoGame
 * @property {(words: string) => void} onShutOut
 */

export const DEALS = ["new", "daily", "level", "restart", "resume", "skip", "playon"];
const PLAYS = ["move", "undo", "redo", "finish"];
const CHOICES = ["set", "join", "leave"];
const QUICK = [...PLAYS, ...CHOICES];
const ADVICE = ["hint", "peek", "review", "playback", "solution"]; // play goes on meanwhile

/** @type {Board | null} */
export let board = null;
/** @type {Request[]} */
let waiting = [];
/** @type {Promise<void> | null} */
let sending = null;
/** @type {string[]} */
const slowOnes = [];
let made = 0;
/** @type {Listener} */
let listener;
let markOpened = () => {};
/** Settles once it is known which game lies on the table, if any. A request must name that.
 * @type {Promise<void>} */
export const opened = new Promise((resolve) => {
  markOpened = resolve;
});

/** @param {Stamp | null} stamped */
const stampOf = (stamped) => ({ game: stamped?.game ?? 0, revision: stamped?.revision ?? 0 });

/** @param {Stamp} stamp */
const isShown = ({ game, revision }) =>
  game === (board?.game ?? 0) && revision === (board?.revision ?? 0);

/** @param {Answer} answer */
const shutsOut = ({ status }) => status === 401 || status === 403;

/** @param {Listener} callbacks */
export async function start(callbacks) {
  listener = callbacks;
  let answer = await call("api/board");
  if (answer.status === 404) listener.onNoGame();
  let asked = board;
  while (!shutsOut(answer)) {
    // Behind the player's own requests it may be out of date. If not, it will come again.
    if (sending) await sending;
    else if (answer.status === 200 && (board === asked || isCurrent(answer.body))) {
      accept(answer.body);
    } else if (answer.status === 404 && board) location.reload();
    else if (answer.status >= 500) await new Promise((resume) => setTimeout(resume, 2000));
    markOpened();
    asked = board;
    const watch = `api/watch?seen=${board?.version}`;
    answer = await call(watch, { slow: true, retryAt: "api/board" });
  }
  listener.onShutOut(answer.body.error);
}

/** The waiting requests, less those that were made on a board which has since changed. */
function onThisBoard() {
  let follows = false;
  return waiting.filter(({ on }) => {
    if (on) follows = isShown(on);
    return follows;
  });
}

/** @param {Cards} [cards] a picture of the confirmed board, if not its last */
export const ahead = (cards) => foresee(/** @type {Board} */ (board), onThisBoard(), cards);

export const isSettled = () => onThisBoard().every((request) => request.refused);

export const isDealing = () => waiting.some(({ action }) => DEALS.includes(action));

/** Null while the server's list is not about the cards as they lie.
 * @param {Pickup} pickup */
export const targets = (pickup) => (board && isSettled() ? targetsOf(board, pickup) : null);

/** @param {Pickup} pickup @param {string} [wanted] if left out, the best target */
export function move(pickup, wanted) {
  const known = targets(pickup);
  const refused = Boolean(known && wanted && !known.includes(wanted));
  const target = wanted ?? known?.[0];
  const landing = target ? ahead().cards[target].length : undefined;
  submit({ action: "move", pickup, target, landing, refused });
}

export function deal() {
  const refused = isSettled() && !board?.legal.includes(DEAL);
  submit({ action: "move", fields: { move: DEAL }, dealing: !refused, refused });
}

/** @param {Pick<Offer, "action"> & Partial<Offer>} offer */
export function act({ action, fields }) {
  const about = action === "undo" || action === "redo" ? ahead().by[action] : undefined;
  submit({ action, fields, about });
}

/** @param {Omit<Request, "id">} request */
function submit(request) {
  const on = onThisBoard().length ? undefined : stampOf(board);
  waiting.push({ ...request, id: `${PAGE}.${++made}`, on });
  save();
  listener.onCards();
  sending ??= Promise.resolve().then(sendAll);
}

/** Only play is kept: a new deal or a setting should not come to pass days later. */
function save() {
  if (!board) return;
  const [first, ...rest] = waiting.filter(({ action }) => PLAYS.includes(action));
  keep(board.table, first ? [{ ...first, on: first.on ?? waiting[0].on }, ...rest] : []);
}

async function sendAll() {
  try {
    while (waiting.length) {
      const request = waiting[0];
      const fields = request.sent ?? prepare(request);
      if (!fields) continue;
      if (ADVICE.includes(request.action)) {
        post(request.action, fields).then(takeAdvice);
        remove();
        listener.onCards();
        continue;
      }
      request.sent = fields;
      save();
      const answer = await post(request.action, fields, request.id);
      // The moves stay kept, for a page that is let in.
      if (shutsOut(answer)) return listener.onShutOut(answer.body.error);
      takeAnswer(request, answer);
    }
  } finally {
    sending = null;
  }
}

/** What to send for the first request; or nothing, once it has been dealt with here.
 * @param {Request} request @returns {object | void} */
function prepare(request) {
  const { action, pickup } = request;
  const on = /** @type {Stamp} */ (request.on);
  const needsBoard = !DEALS.includes(action) && !CHOICES.includes(action);
  if (needsBoard && !isShown(on)) return lose(say("moved-on"));
  if (!pickup || !board) return { ...on, ...request.fields };
  // The server may have played it meanwhile, or have refused the move that brought it here.
  if (!liesThere(board.cards, pickup)) {
    if (!hasLanded(board, request)) return refuse(say("card-gone"));
    remove();
    for (const each of removeUndos(request)) listener.onUnplayed(each, say("moved-on"));
    return listener.onCards();
  }
  if (!request.target) {
    request.target = targetsOf(board, pickup)[0];
    if (!request.target) return refuse(say("no-move"), pickup);
    listener.onCards();
  }
  return { ...on, move: written(board, pickup, request.target) };
}

/** @param {string} action @param {object} fields @param {string} [id] */
async function post(action, fields, id) {
  if (QUICK.includes(action)) return call(`api/${action}`, { fields, id });
  slowOnes.push(action);
  listener.onWaiting(slowOnes);
  const answer = await call(`api/${action}`, { fields, id, slow: true });
  slowOnes.splice(slowOnes.indexOf(action), 1);
  listener.onWaiting(slowOnes);
  return answer;
}

/** Takes the first request off. @param {Stamp} [reached] what the next one was made on, if new */
function remove(reached) {
  const request = /** @type {Request} */ (waiting.shift());
  if (waiting.length) waiting[0].on ??= reached ?? request.on;
  save();
  return request;
}

/** Those of a move that was not played would take back another. @param {Request} move */
function removeUndos({ id }) {
  const undos = waiting.filter(({ about }) => about === id);
  const on = waiting[0]?.on;
  waiting = waiting.filter((request) => !undos.includes(request));
  if (waiting.length) waiting[0].on ??= on;
  save();
  return undos;
}

/** The first request cannot be played, but those after it may.
 * @param {string} reason @param {Pickup} [stuck] a card that was tapped, and has no move */
function refuse(reason, stuck) {
  const request = remove();
  const isFresh = !request.late && !waiting.length;
  removeUndos(request);
  listener.onCards();
  if (isFresh || !PLAYS.includes(request.action)) listener.onRefusal(reason, stuck);
  else listener.onUnplayed(request, reason);
}

/** The first request was meant for a board that is not there. @param {string} reason */
function lose(reason) {
  const request = remove();
  if (PLAYS.includes(request.action)) listener.onUnplayed(request, reason);
  else listener.onRefusal(reason);
}

/** @param {Request} request @param {Answer} answer */
function takeAnswer(request, { status, body, repeated }) {
  if (repeated) for (const each of waiting) each.late = true;
  if (status !== 200 && status !== 409) return refuse(body.error);
  if (status === 409 && !body.played) {
    lose(say("moved-on"));
    return accept(body);
  }
  const reached = stampOf(body.played ?? body);
  // The page could not show the outcome of any other request, so no move was made on that.
  const isQuick = QUICK.includes(request.action);
  remove(isQuick && !body.question ? reached : undefined);
  while (body.question && waiting.length) lose(say("question-first"));
  const laysCards = DEALS.includes(request.action) || request.action === "rewind";
  if (laysCards && !body.question && !body.won) listener.onDealt();
  const isOwn = reached.game === body.game && reached.revision === body.revision;
  accept(body, isQuick && isOwn ? request.action : undefined);
}

/** @param {Answer} answer */
function takeAdvice({ status, body }) {
  if (status === 200 && isCurrent(body) && isSettled()) accept(body, "advice");
  else if (status !== 200 && status !== 409) listener.onRefusal(body.error);
}

/** @param {Board} other */
const isCurrent = (other) => other.game === board?.game && other.revision >= board.revision;

/** @param {Board} next @param {string} [action] if it shows only what the player has just done */
function accept(next, action) {
  const before = board;
  board = next;
  remember(next, before, action);
  if (!before) {
    waiting.push(...takeOver(next.table).map((request) => ({ ...request, late: true })));
    save();
    if (waiting.length) sending ??= Promise.resolve().then(sendAll);
  }
  listener.onBoard(before, Boolean(action));
}
