// Joins the session to the table, the panels on it and the screens around it.

import { network } from "./api.js";
import { byId } from "./dom.js";
import * as session from "./game/session.js";
import * as advice from "./panels/advice.js";
import * as bars from "./panels/bars.js";
import { showFilm } from "./panels/looking-back.js";
import { announce, dropToast, toast, warn } from "./panels/messages.js";
import { openResult } from "./panels/result.js";
import * as sheet from "./panels/sheet.js";
import * as unplayed from "./panels/unplayed.js";
import * as places from "./shell/places.js";
import * as shell from "./shell/shell.js";
import * as drag from "./table/drag.js";
import * as focus from "./table/focus.js";
import * as hand from "./table/hand.js";
import { pace } from "./table/pace.js";
import { celebrate } from "./table/party.js";
import * as table from "./table/table.js";
import * as taps from "./taps.js";
import * as telegram from "./telegram.js";
import { say, speak, spoken } from "./words.js";

/** @import { Board, Cards } from "./types.js" */

let isShutOut = false;

/** Returns how long the cards will be moving. @param {Cards[]} steps those before the last */
function showCards(steps = []) {
  const { board } = session;
  if (!board) return 0;
  let cards = board.cards;
  const pictures = steps.map((changes) => {
    cards = { ...cards, ...changes };
    return cards;
  });
  const takes = table.show([...pictures, board.cards].map((each) => session.ahead(each).cards));
  advice.show(board.advised && !session.isSettled() ? null : board); // a move outdates a hint
  table.stock?.slot.classList.toggle("turns", board.deal.length > 0);
  hand.refresh();
  focus.keepOneStop();
  bars.showControls();
  return takes;
}

function redraw() {
  table.refit();
  showCards();
}

/** @param {Board | null} before @param {boolean} own */
function onBoard(before, own) {
  const board = /** @type {Board} */ (session.board);
  const sameGame = board.game === before?.game;
  if (board.language !== spoken()) speak(board.language).then(redraw);
  if (!sameGame) sheet.close(); // its buttons were meant for the game that has gone
  bars.showFigures(board);
  if (JSON.stringify(board.theme) !== JSON.stringify(before?.theme)) {
    table.paint(board.theme);
    shell.paintTop();
  }
  if (!sameGame || board.language !== before.language) {
    table.setUp(board.layout);
    table.fill(session.ahead().cards, !board.moves && session.isSettled());
  }
  advice.renew(board, before);
  if (board.status === "won" && !places.atTable()) advice.recall(board);
  const takes = showCards(sameGame && board.revision === before.revision + 1 ? board.steps : []);

  byId("to-table").hidden = false;
  if (places.atTable()) tell(board, before, own, takes);
  // Not at each of a group's moves: some screens ask Telegram about every member.
  else if (before && (own || !sameGame || places.here().name === "today")) shell.refresh();
  const title =
    places.here().name === "played" ? (byId("screen-title").textContent ?? "") : board.title;
  if (board.question) sheet.ask(title, board.question);
  if (board.note) sheet.open(title, sheet.prose(board.note));
  if (board.film) showFilm(title, board.film);
}

/** @param {Board} board @param {Board | null} before @param {boolean} own @param {number} takes */
function tell(board, before, own, takes) {
  const sameGame = board.game === before?.game;
  const changed = !sameGame || board.revision !== before.revision;
  const news = board.lines.join("\n");
  const isSaid = advice.hasAny(board);
  if (changed || isSaid) dropToast();
  if (changed && !isSaid && (sameGame ? !own : !board.moves)) toast(news, true);
  else announce(news);
  if (changed && board.status === "won")
    win(board, sameGame && before.status !== "won" ? takes : null);
}

/** @param {Board} board @param {number | null} after null if it was won before it was opened */
function win(board, after) {
  if (after === null) return openResult(board);
  /** @param {() => void} run @param {number} delay */
  const whileWon = (run, delay) =>
    setTimeout(() => session.board?.game === board.game && run(), delay);
  telegram.haptic("success");
  whileWon(celebrate, after);
  const showResult = () => {
    advice.recall(board);
    if (places.atTable() && !sheet.isOpen()) openResult(board);
  };
  whileWon(showResult, after + (pace() && 1500));
}

/** @type {session.Listener} */
const listener = {
  onBoard,
  onCards: showCards,
  onRefusal(words, stuck) {
    telegram.haptic("error");
    sheet.close(); // it would hide the reason, and show a refused setting as chosen
    toast(words);
    if (stuck) for (const card of table.packetOf(stuck)) card.shake();
  },
  onUnplayed(request, reason) {
    telegram.haptic("error");
    unplayed.add(request, reason, session.board?.layout ?? []);
  },
  onWaiting(actions) {
    const dealing = actions.some((action) => session.DEALS.includes(action));
    table.felt.classList.toggle("leaving", dealing);
    warn("busy", dealing ? say("dealing") : actions.length ? say("thinking") : "");
  },
  onDealt: places.toTable,
  onNoGame: places.dropTable,
  onShutOut(words) {
    isShutOut = true;
    warn("trouble", words);
  },
};

async function start() {
  document.documentElement.className = "started"; // see too-old.js
  telegram.start(() => (sheet.isOpen() ? sheet.close() : places.back()));
  await speak(telegram.language());
  network.onChange = (online, excuse = "") => {
    shell.onNetwork(online);
    if (!isShutOut) warn("trouble", online ? excuse : say("offline"));
  };
  new ResizeObserver(redraw).observe(table.felt);
  table.felt.addEventListener("pointerdown", dropToast);
  table.felt.addEventListener("pointerdown", unplayed.giveWay);
  addEventListener("keydown", () => sheet.isOpen() || unplayed.giveWay(), true);
  for (const part of [shell, taps, bars, drag, focus]) part.start();
  session.start(listener);
}

if (!document.documentElement.className) start();
