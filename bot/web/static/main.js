// Joins the session to the table, the panels on it and the screens around it.

import { network } from "./api.js";
import { byId } from "./dom.js";
import * as session from "./game/session.js";
import * as advice from "./panels/advice.js";
import * as bars from "./panels/bars.js";
import { announce, dropToast, toast, warn } from "./panels/messages.js";
import * as result from "./panels/result.js";
import * as sheet from "./panels/sheet.js";
import * as unplayed from "./panels/unplayed.js";
import * as preferences from "./preferences.js";
import * as reel from "./reel/reel.js";
import * as places from "./shell/places.js";
import * as shell from "./shell/shell.js";
import * as drag from "./table/drag.js";
import * as focus from "./table/focus.js";
import * as hand from "./table/hand.js";
import * as pointing from "./table/pointing.js";
import * as sounds from "./table/sounds.js";
import * as table from "./table/table.js";
import * as taps from "./taps.js";
import * as telegram from "./telegram.js";
import { say, speak, spoken } from "./words.js";

/** @import { Board, Cards } from "./types.js" */

let isShutOut = false;

/** Whether the table shows other cards than those of the game in hand. */
const isLent = () => places.atCards() && !places.atTable();

/** Returns how long the cards will be moving.
 * @param {Cards[]} steps those before the last @param {boolean} wins with these very moves */
function showCards(steps = [], wins = false) {
  const { board } = session;
  if (!board || isLent()) return 0;
  let cards = board.cards;
  const pictures = steps.map((changes) => {
    cards = { ...cards, ...changes };
    return cards;
  });
  const isFresh = !board.moves && session.isSettled();
  table.lay(`${board.game} ${board.language}`, board.layout, session.ahead().cards, isFresh);
  const takes = table.show([...pictures, board.cards].map((each) => session.ahead(each).cards));
  table.dim(board.pinned, board.cards);
  advice.show(board.advised && !session.isSettled() ? null : board); // a move outdates a hint
  result.show(board, wins);
  table.stock?.slot.classList.toggle("turns", board.deal.length > 0);
  hand.refresh();
  focus.keepOneStop();
  bars.showControls();
  return takes;
}

function redraw() {
  table.refit();
  if (reel.isOpen()) reel.show();
  else showCards();
}

function onMoved() {
  if (isLent()) {
    advice.show(null);
    result.show(null);
  } else if (reel.isOpen()) {
    reel.close();
    table.refit();
    showCards();
  }
}

/** @param {Board | null} before @param {boolean} own */
function onBoard(before, own) {
  const board = /** @type {Board} */ (session.board);
  const sameGame = board.game === before?.game;
  if (board.language !== spoken()) speak(board.language).then(redraw);
  if (!sameGame) sheet.close(); // its buttons were meant for the game that has gone
  if (!sameGame || board.language !== before.language) result.show(null);
  preferences.context.picks = board.picks;
  bars.showFigures(board);
  if (JSON.stringify(board.theme) !== JSON.stringify(before?.theme)) {
    table.paint(board.theme);
    shell.paintTop();
  }
  advice.renew(board, before);
  const wins = Boolean(sameGame && board.result && !before.result && places.atTable());
  const follows = sameGame && board.revision === before.revision + 1;
  const takes = showCards(follows ? board.steps : [], wins);
  if (wins) result.celebrate(takes);

  byId("to-table").hidden = false;
  if (places.atTable()) tell(board, before, own);
  // Not at each of a group's moves: some screens ask Telegram about every member.
  else if (before && (own || !sameGame || places.here().name === "today")) shell.refresh();
  const title = places.here().name === "played" ? byId("screen-title").textContent : board.title;
  if (board.question) sheet.ask(title ?? "", board.question);
  if (board.won) places.go("played", { id: String(board.won) });
  if (board.reel) reel.open(board.reel);
}

/** @param {Board} board @param {Board | null} before @param {boolean} own */
function tell(board, before, own) {
  const sameGame = board.game === before?.game;
  const changed = !sameGame || board.revision !== before.revision;
  const news = board.lines.join("\n");
  const isSaid = advice.hasAny(board) || board.result;
  if (changed || isSaid) dropToast();
  if (changed && !isSaid && (sameGame ? !own : !board.moves)) toast(news, true);
  else announce(news);
}

/** @type {session.Listener} */
const listener = {
  onBoard,
  onCards: showCards,
  onRefusal(words, stuck) {
    telegram.haptic("error");
    sounds.refuse();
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
  telegram.start(() =>
    sheet.isOpen() ? sheet.close() : reel.isOpen() ? reel.back() : places.back(),
  );
  await speak(telegram.language());
  network.onChange = (online, excuse = "") => {
    shell.onNetwork(online);
    if (!isShutOut) warn("trouble", online ? excuse : say("offline"));
  };
  new ResizeObserver(redraw).observe(table.felt);
  table.felt.addEventListener("pointerdown", dropToast);
  table.felt.addEventListener("pointerdown", unplayed.giveWay);
  addEventListener("keydown", () => sheet.isOpen() || unplayed.giveWay(), true);
  preferences.context.onChange = redraw;
  shell.start(onMoved);
  for (const part of [taps, bars, drag, focus, pointing, sounds, reel]) part.start();
  session.start(listener);
}

if (!document.documentElement.className) start();
