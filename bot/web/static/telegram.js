// The bridge to the Telegram client. Its official script would have to come from another host.

const launch = new URLSearchParams(location.hash.slice(1));
const host = /** @type {any} */ (window);
const root = document.documentElement;
/** @type {Map<string, (data: any) => void>} */
const handlers = new Map();
let isFullScreen = Boolean(launch.get("tgWebAppFullscreen"));

export const initData = launch.get("tgWebAppData") ?? "";
/** @type {{id?: number, language_code?: string}} */
export const user = JSON.parse(new URLSearchParams(initData).get("user") ?? "{}");

/** @param {string} wanted */
function since(wanted) {
  const version = launch.get("tgWebAppVersion") ?? "6.0";
  return version.localeCompare(wanted, "en", { numeric: true }) >= 0;
}

/**
 * @param {string} name
 * @param {object} data
 * @param {string} version the first that knows the event
 */
function post(name, data = {}, version = "6.0") {
  const eventType = `web_app_${name}`;
  if (!since(version)) return;
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(data));
  } else if (parent !== window) {
    // Only Telegram may frame this page: see its content security policy.
    parent.postMessage(JSON.stringify({ eventType, eventData: data }), "*");
  }
}

/** @param {string} name @param {unknown} data */
const receiveEvent = (name, data) => handlers.get(name)?.(data);

/** @param {MessageEvent} event */
function receiveMessage({ source, data }) {
  if (source !== parent || typeof data !== "string" || !data.startsWith("{")) return;
  const { eventType, eventData } = JSON.parse(data);
  receiveEvent(eventType, eventData);
}

/** @param {Record<string, string>} colours */
function takeTheme(colours) {
  for (const [name, colour] of Object.entries(colours)) {
    root.style.setProperty(`--tg-${name.replaceAll("_", "-")}`, colour);
  }
  const [, ...channels] = /#(..)(..)(..)/.exec(colours.bg_color ?? "") ?? [];
  const light = channels.reduce((sum, channel) => sum + Number.parseInt(channel, 16), 0);
  if (channels.length) root.toggleAttribute("data-dark", light < 3 * 128);
}

/** @param {string} name */
const takeInsets = (name) => (/** @type {Record<string, number>} */ insets) => {
  for (const [side, size] of Object.entries(insets ?? {})) {
    root.style.setProperty(`--${name}-${side}`, `${size}px`);
  }
};

/** @param {() => void} onBack */
export function start(onBack) {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", receiveMessage);
  handlers
    .set("back_button_pressed", onBack)
    .set("theme_changed", (data) => takeTheme(data?.theme_params ?? {}))
    .set("safe_area_changed", takeInsets("safe"))
    .set("content_safe_area_changed", takeInsets("content"))
    .set("fullscreen_changed", (data) => {
      isFullScreen = Boolean(data?.is_fullscreen);
    })
    .set("fullscreen_failed", (data) => {
      if (data?.error !== "ALREADY_FULLSCREEN") return toggleBrowserFullScreen();
      isFullScreen = true;
      toggleFullScreen(); // the button was pressed in full screen, so it was meant to leave it
    })
    .set("viewport_changed", (data) => {
      if (data?.is_state_stable) root.style.setProperty("--height", `${data.height}px`);
    });
  takeTheme(JSON.parse(launch.get("tgWebAppThemeParams") ?? "{}"));
  post("ready");
  post("expand");
  post("request_viewport");
  post("request_theme");
  post("setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
  post("request_safe_area", {}, "8.0");
  post("request_content_safe_area", {}, "8.0");
}

export const language = () => String(user.language_code ?? navigator.language);

/** @type {Set<string>} */
const wantingBack = new Set();

/** It shows while anything has a use for it. @param {string} who @param {boolean} wants */
export function wantBackButton(who, wants) {
  if (wants) wantingBack.add(who);
  else wantingBack.delete(who);
  post("setup_back_button", { is_visible: wantingBack.size > 0 }, "6.1");
}

/** @param {string | null} color null for the theme's own */
export const paintHeader = (color) =>
  post("set_header_color", color ? { color } : { color_key: "secondary_bg_color" }, "6.9");

/** @param {"light" | "error" | "success"} feel */
export function haptic(feel) {
  const impact = { type: "impact", impact_style: feel };
  const notification = { type: "notification", notification_type: feel };
  post("trigger_haptic_feedback", feel === "light" ? impact : notification, "6.1");
}

function toggleBrowserFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) root.requestFullscreen();
}

export const hasFullScreen = () => since("8.0") || document.fullscreenEnabled;

export function toggleFullScreen() {
  if (since("8.0")) post(isFullScreen ? "exit_fullscreen" : "request_fullscreen");
  else toggleBrowserFullScreen();
}

/** @param {import("./types.js").Share} result */
export function share({ url, query }) {
  if (query && launch.get("tgWebAppBotInline") && since("6.7")) {
    post("switch_inline_query", { query, chat_types: ["users", "groups", "channels"] });
  } else {
    const { pathname, search } = new URL(url);
    post("open_tg_link", { path_full: pathname + search }, "6.1");
  }
}
