// Shows the table or a screen. A screen's facts and its module are fetched when it is opened, and
// until they have come it says that it is loading, offline or has failed.

import { call } from "../api.js";
import { byId, element } from "../dom.js";
import * as session from "../game/session.js";
import { paint } from "../table/table.js";
import { paintHeader, wantBackButton } from "../telegram.js";
import { say, speak, spoken } from "../words.js";
import { button, notice } from "./parts.js";
import * as places from "./places.js";

/** @import { Place } from "./places.js" */
/** @typedef {{draw: (facts: any, place: Place) => (Node | string)[]}} Screen */

const [frame, scroller, content] = ["screens", "screen", "content"].map(byId);
const tabs = [...byId("tabs").querySelectorAll("button")];
/** @type {Map<string, Screen>} */
const modules = new Map();
/** The last answer at each address, which shows until the next has come. @type {Map<string, any>} */
const seen = new Map();
let [requests, failedImports, drawn] = [0, 0, ""];

/** @param {() => void} onMoved to another place */
export function start(onMoved) {
  for (const tab of tabs) {
    const isTable = tab.value === places.TABLE;
    tab.addEventListener("click", () => (isTable ? places.toTable() : places.toTab(tab.value)));
  }
  byId("back").addEventListener("click", places.back);
  document.addEventListener("visibilitychange", () => document.hidden || refresh()); // a new day?
  places.start({
    onLeave,
    onArrive(isSameScreen) {
      onArrive(isSameScreen);
      onMoved();
    },
  });
}

const controls = () =>
  /** @type {HTMLElement[]} */ ([...content.querySelectorAll("button, input, select, [tabindex]")]);

/** @param {Place} place */
function onLeave(place) {
  if (!drawn || frame.hidden) return;
  place.scroll = scroller.scrollTop;
  place.focus = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
}

/** @param {boolean} isSameScreen */
function onArrive(isSameScreen) {
  const { trail } = places;
  const atTable = places.atCards();
  frame.hidden = atTable;
  byId("play").hidden = !atTable;
  const messages = ["toast", "busy", "trouble"].map(byId);
  if (atTable) byId("notice").before(...messages);
  else byId("screen-messages").append(...messages);
  wantBackButton("trail", trail.length > 1);
  paintTop();
  requests++;
  if (atTable) return byId("table").focus({ preventScroll: true });

  const onTrail = trail.flatMap(({ name }) => tabs.filter(({ value }) => value === name));
  const current = onTrail.filter(({ value }) => value !== places.TABLE).pop();
  for (const tab of tabs) tab.setAttribute("aria-current", String(tab === current));
  byId("back").hidden = trail.length < 2 || current?.value === places.here().name;
  if (!isSameScreen) {
    drawn = "";
    showState("loading");
    scroller.focus({ preventScroll: true });
  }
  load();
}

/** Telegram's own bar takes the colour of what lies under it. */
export const paintTop = () =>
  paintHeader(places.atCards() ? (session.board?.theme.inks.shade ?? null) : null);

export function refresh() {
  if (!places.atCards()) load();
}

/** @param {boolean} online */
export function onNetwork(online) {
  const { state } = frame.dataset;
  if (state === "offline" && online) showState("loading");
  if (online || (state !== "loading" && state !== "changing")) return;
  if (drawn && seen.has(addressOf(places.here()))) frame.dataset.state = "shown";
  else showState("offline");
}

/** @param {string} name @returns {Promise<Screen | undefined>} */
async function moduleOf(name) {
  try {
    // A browser remembers that an import has failed, unless its address is a new one.
    const again = failedImports ? `?${failedImports}` : "";
    if (!modules.has(name)) modules.set(name, await import(`../screens/${name}.js${again}`));
  } catch {
    failedImports++;
  }
  return modules.get(name);
}

/** @param {Place} place */
const addressOf = ({ name, query }) => `api/${name}?${new URLSearchParams(query)}`;

async function load() {
  const [place, number] = [places.here(), ++requests];
  const address = addressOf(place);
  const name = place.name === "standings" ? "top" : place.name;
  const [known, coming] = [modules.get(name), moduleOf(name)];
  if (known && seen.has(address)) show(known, address);
  if (drawn) frame.dataset.state = "changing";

  const { status, body } = await call(address, { isWanted: () => number === requests });
  const screen = status === 200 ? ((await coming) ?? (await moduleOf(name))) : undefined;
  if (screen && body.language !== spoken()) await speak(body.language);
  if (number !== requests) return;
  if (status !== 200) {
    seen.delete(address);
    showState("failed", body.error, retry);
  } else if (screen) {
    seen.set(address, body);
    show(screen, address);
  } else {
    showState("failed", say("outdated"), () => location.reload()); // its files have a new version
  }
}

function retry() {
  showState("loading");
  load();
}

/** @param {Screen} screen @param {string} address */
function show(screen, address) {
  const [facts, place] = [seen.get(address), places.here()];
  const text = JSON.stringify(facts);
  if (text !== drawn) {
    onLeave(place);
    const hadFocus = scroller.contains(document.activeElement);
    if (!session.board) paint(facts.theme);
    showTitle(facts.title, facts.subtitle, facts.group);
    content.replaceChildren(...screen.draw(facts, place));
    if (hadFocus) (controls()[place.focus ?? -1] ?? scroller).focus({ preventScroll: true });
    scroller.scrollTop = place.scroll ?? 0;
    if (place.scroll === undefined)
      content.querySelector(".here")?.scrollIntoView({ block: "center" });
  }
  drawn = text;
  frame.dataset.state = "shown";
}

/** @param {string} title @param {string} [subtitle] @param {string | null} [group] */
function showTitle(title, subtitle = "", group = null) {
  byId("screen-title").textContent = title;
  byId("screen-subtitle").textContent = subtitle;
  byId("screen-group").textContent = group;
}

/** @param {"loading" | "offline" | "failed"} state @param {string} [why] @param {() => void} [again] */
function showState(state, why = "", again = retry) {
  showTitle(say(places.here().name) ?? say("app")); // a game's screens have no title of their own
  scroller.scrollTop = 0;
  drawn = "";
  frame.dataset.state = state;
  if (state === "failed") {
    content.replaceChildren(
      notice("warning", why, button(say("try-again"), again, "main"), "alert"),
    );
  } else if (state === "offline") {
    content.replaceChildren(notice("offline", say("screen-offline"), "", "alert"));
  } else {
    const bones = [1, 2, 3].map(() => element("div", { class: "box" }));
    const label = { class: "bones", role: "status", "aria-label": say("loading") };
    content.replaceChildren(element("div", label, ...bones));
  }
}
