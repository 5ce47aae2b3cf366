// A Mini App in a sandboxed frame, spoken to as Telegram Web does.

import { byId, element } from "./dom.js";
import { act } from "./session.js";

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-forms allow-modals";
const THEME = {
  bg_color: "--surface",
  secondary_bg_color: "--desk",
  text_color: "--text",
  button_color: "--app-button",
};

let frame = null;
let outside = {};

/** `leaving` handles the events that lead out of the app. */
export async function openApp(url, leaving) {
  const answer = await act("app", { url });
  if (!answer) return;
  closeApp();
  const theme = encodeURIComponent(JSON.stringify(themeParams()));
  const src = `${answer.url}&tgWebAppThemeParams=${theme}`;
  frame = element("iframe", { title: "Mini App", sandbox: SANDBOX, allow: "fullscreen", src });
  outside = leaving;
  byId("app").append(frame);
  byId("app").hidden = false;
  frame.focus();
}

export function closeApp() {
  frame?.remove();
  frame = null;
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
  web_app_request_fullscreen: () => setFullScreen(true),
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
