// A win: its show, and then this game beside the bests, and the ways on.

import { byId, element } from "../dom.js";
import { act } from "../game/session.js";
import { icon } from "../shell/icons.js";
import { toTab } from "../shell/places.js";
import { pace } from "../table/pace.js";
import * as party from "../table/party.js";
import * as sounds from "../table/sounds.js";
import { felt } from "../table/table.js";
import { haptic, share } from "../telegram.js";
import { say } from "../words.js";

/** @import { Icon } from "../shell/icons.js" */
/** @import { Board, Offer, Result } from "../types.js" */

/** @type {Record<string, Icon>} */
const ICONS = {
  new: "play",
  restart: "restarted",
  daily: "calendar",
  today: "calendar",
  level: "levels",
  review: "search",
};
const [panel, stage] = [byId("result"), byId("party")];
let [drawn, timer] = ["", 0];

// On the release, or the result would rise under the finger.
stage.addEventListener("click", () => {
  party.hurry();
  reveal();
});

/** For a game that is won before the player's eyes. @param {number} after its cards have landed */
export function celebrate(after) {
  haptic("success");
  clearTimeout(timer);
  timer = setTimeout(() => {
    sounds.win();
    party.show(pace() > 0);
    timer = setTimeout(reveal, pace() && party.MILLISECONDS);
  }, after);
}

function reveal() {
  clearTimeout(timer);
  timer = 0;
  const wasHidden = panel.hidden;
  panel.hidden = false;
  felt.toggleAttribute("inert", true); // its cards have gone into the wreath
  party.show(false);
  const isBeside = panel.offsetLeft > stage.clientWidth / 3;
  if (isBeside) party.fit(panel.offsetLeft, stage.clientHeight);
  else party.fit(stage.clientWidth, panel.offsetTop);
  if (wasHidden && document.hasFocus()) panel.focus({ preventScroll: true });
}

/** @param {Board | null} board @param {boolean} waits for `celebrate` */
export function show(board, waits = false) {
  const wanted = board?.result ? JSON.stringify([board.result, board.lines, board.share]) : "";
  byId("play").classList.toggle("won", Boolean(wanted));
  if (board?.result) {
    if (wanted !== drawn) byId("result-body").replaceChildren(...draw(board, board.result));
    if (!timer && !waits) reveal();
  } else if (drawn) {
    clearTimeout(timer);
    timer = 0;
    panel.hidden = true;
    felt.toggleAttribute("inert", false);
    party.clear();
  }
  drawn = wanted;
}

/** @param {Board} board @param {Result} result */
function draw({ lines, share: shared }, { scores, helps, offers }) {
  const heads = scores.map(({ name }) => element("th", { scope: "col" }, name));
  /** @param {"time" | "moves"} key @param {string} name */
  const row = (key, name) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      ...scores.map((score) => element("td", {}, score[key])),
    );
  const rows = [row("time", say("time")), row("moves", say("moves"))];
  const ways = offers.map((offer) => way(ICONS[offer.action], offer.label, () => take(offer)));
  if (shared) ways.push(way("share", say("share"), () => share(shared)));
  ways[0].classList.add("main");
  return [
    element("table", {}, element("tr", {}, element("td"), ...heads), ...rows),
    element("p", { class: "helps" }, helps),
    element("p", { class: "honours" }, lines.join("\n")),
    element("div", { class: "ways" }, ...ways),
  ];
}

/** @param {Offer} offer */
const take = (offer) => (offer.action === "today" ? toTab("today") : act(offer));

/** @param {Icon} picture @param {string} label @param {() => void} click */
const way = (picture, label, click) =>
  element("button", { class: "choice", click }, icon(picture), element("span", {}, label));
