// A Mini App in a sandboxed frame, spoken to as Telegram Web does.

import { byId, element } from "./dom.js";
import { act, seat } from "./session.js";

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-forms allow-modals";
const THEME = {
  bg_color: "--surface",
  secondary_bg_color: "--desk",
  text_color: "--text",
};

let frame = null;
let outside = {};
let mainAppOf = null; // the player whose frame was opened by a link

/** `leaving` handles the events that lead out of the app. */
export async function openApp(url, leaving) {
  const isMainApp = new URL(url).host === "t.me";
  // Web A brings back an open Main App, whichever table the new link names.
  if (isMainApp && mainAppOf === seat.player) return showApp();
  const answer = await act("app", { url });
  if (!answer) return;
  closeApp();
  mainAppOf = isMainApp ? seat.player : null;
  const theme = encodeURIComponent(JSON.stringify(themeParams()));
  const src = `${answer.url}&tgWebAppThemeParams=${theme}`;
  frame = element("iframe", { title: "Mini App", sandbox: SANDBOX, allow: "fullscreen", src });
  outside = leaving;
  byId("app").append(frame);
  showApp();
}

function showApp() {
  byId("app").hidden = false;
  frame.focus();
}

export function closeApp() {
  frame?.remove();
  frame = null;
  mainAppOf = null;
  byId("app").hidden = true;
  byId("app").classList.remove("full");
  showBack(false);
}

function themeParams() {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    Object.entries(THEME).map(([key, name]) => [key, style.getPropertyValue(name)]),
  );
}

function tell(eventType, eventData) {
  frame?.contentWindow.postMessage(
    JSON.stringify({ eventType, eventData }),
    new URL(frame.src).origin,
  );
}

function showBack(visible) {
  byId("app-back").hidden = !visible;
  byId("app-close").hidden = visible;
}

function setFullScreen(on) {
  byId("app").classList.toggle("full", on);
  tell("fullscreen_changed", { is_fullscreen: on });
}

const inside = {
  web_app_setup_back_button: ({ is_visible }) => showBack(is_visible),
  web_app_request_viewport: () => tell("viewport_changed", null), // as macOS may
  web_app_request_fullscreen() {
    if (!byId("app").classList.contains("full")) setFullScreen(true);
    else tell("fullscreen_failed", { error: "ALREADY_FULLSCREEN" });
  },
  web_app_exit_fullscreen: () => setFullScreen(false),
};

addEventListener("message", ({ source, data }) => {
  if (!frame || source !== frame.contentWindow) return;
  const { eventType, eventData } = JSON.parse(data);
  (inside[eventType] ?? outside[eventType])?.(eventData);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  tell("theme_changed", { theme_params: themeParams() }),
);
byId("app-back").addEventListener("click", () => tell("back_button_pressed"));
byId("app-close").addEventListener("click", closeApp);
byId("app-minimise").addEventListener("click", () => {
  byId("app").hidden = true;
});
