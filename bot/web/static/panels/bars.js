// The title, the figures and the controls, with their keys.

import { byId } from "../dom.js";
import * as session from "../game/session.js";
import { preferred } from "../preferences.js";
import * as reel from "../reel/reel.js";
import * as places from "../shell/places.js";
import { takeKey } from "../table/focus.js";
import { deal } from "../table/hand.js";
import { felt } from "../table/table.js";
import { hasFullScreen, toggleFullScreen } from "../telegram.js";
import { clock } from "../words.js";
import { openMenu } from "./menu.js";
import * as sheet from "./sheet.js";

const ZOOMS = [1, 1.4, 2];
/** @type {Record<string, string>} */
const KEYS = { u: "undo", r: "redo", h: "hint", f: "finish", n: "new", m: "menu" };
Object.assign(KEYS, { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out" });

let zoom = 0;
let watch = { seconds: 0, stop: 0, since: 0 };

export function start() {
  /** @type {Record<string, () => void>} */
  const controls = {
    home: () => places.toTab("today"),
    new: () => places.go("games"),
    menu: openMenu,
    "zoom-in": () => zoomTo(zoom + 1),
    "zoom-out": () => zoomTo(zoom - 1),
    "full-screen": toggleFullScreen,
  };
  for (const action of ["undo", "redo", "hint", "finish"]) {
    controls[action] = () => session.act({ action });
  }
  for (const [id, run] of Object.entries(controls)) {
    byId(id).addEventListener("click", ({ detail }) => {
      if (detail) felt.focus({ preventScroll: true }); // or Space would press it, and not deal
      if (byId(id).getAttribute("aria-disabled") !== "true") run();
    });
  }
  byId("full-screen").hidden = !hasFullScreen();
  addEventListener("keydown", (event) => {
    // A held Enter would go on to whatever gets the focus next.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (sheet.isOpen()) sheet.takeKey(event);
    else if (reel.isOpen()) event.altKey || (reel.takeKey(event) && event.preventDefault());
    else if (!places.atTable()) event.key === "Escape" && places.back();
    else if (!event.altKey && takeShortcut(event)) event.preventDefault();
  });
  setInterval(showTime, 500);
}

/** @param {KeyboardEvent} event */
function takeShortcut(event) {
  // By its place if it has no Latin letter, so that the keys work in any alphabet.
  const isLatin = /^[ -~]$/.test(event.key);
  const key = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return false;
    byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
  } else if (key === " " && !(event.target instanceof HTMLButtonElement)) {
    if (!event.repeat) deal();
  } else if (key in KEYS) {
    if (!byId(KEYS[key]).hidden) byId(KEYS[key]).click();
  } else {
    return takeKey(event);
  }
  return true;
}

/** @param {number} level */
function zoomTo(level) {
  zoom = Math.min(level, ZOOMS.length - 1);
  felt.style.setProperty("--zoom", String(ZOOMS[zoom]));
  felt.classList.toggle("zoomed", zoom > 0);
  byId("zoom-out").hidden = zoom === 0;
}

function showTime() {
  const seconds = Math.min(watch.seconds + (Date.now() - watch.since) / 1000, watch.stop);
  byId("time").textContent = clock(seconds);
}

/** @param {import("../types.js").Board} board */
export function showFigures({ group, title, moves, assisted, clock: reading }) {
  byId("group").textContent = group;
  byId("group").hidden = group === null;
  byId("title").textContent = title;
  byId("title").toggleAttribute("data-taken", true);
  byId("moves").textContent = String(moves);
  byId("assisted").textContent = assisted;
  byId("figures").hidden = false;
  watch = { ...reading, since: Date.now() };
  showTime();
}

export function showControls() {
  if (!session.board) return;
  byId("figures").classList.toggle("untimed", preferred("clock") === "hidden");
  const { can } = session.board;
  // A button that is `disabled` would drop the focus.
  const enabled = { ...session.ahead().can, hint: can.hint, menu: true };
  for (const [id, on] of Object.entries(enabled)) byId(id).setAttribute("aria-disabled", `${!on}`);
  byId("hint").hidden = can.finish; // one takes the other's place, so that no button shifts
  byId("finish").hidden = !can.finish;
}
