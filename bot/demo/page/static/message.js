// One message as DOM nodes.

import { press } from "./actions.js";
import { quote, replyTo } from "./composer.js";
import { element } from "./dom.js";
import { formatted } from "./entities.js";
import { bot, seat } from "./session.js";

/** Resolves once the picture is decoded, so that an edit never shows a blank. */
export async function messageParts(message) {
  if (message.event) return [message.event];
  const bubble = element(
    "div",
    { class: "bubble" },
    byline(message),
    message.replyTo && quote(message.replyTo),
    message.file && (await attachment(message.file)),
    words(message),
  );
  return [
    element("div", { class: "stack" }, bubble, keyboard(message)),
    element("button", { class: "reply", "aria-label": "Reply", click: () => replyTo(message) }),
  ];
}

function byline(message) {
  const name = seat.chat === "group" && message.from !== "me" && message.sender;
  const text = [name, message.viaBot && `via @${bot.username}`].filter(Boolean).join(" ");
  return text && element("div", { class: "byline" }, text);
}

async function attachment({ kind, url, name, bytes, width, height }) {
  if (kind === "document") {
    const size = bytes < 1024 ? `${bytes} B` : `${Math.round(bytes / 1024)} KB`;
    const attributes = { class: "document", "data-testid": kind, href: url, download: name };
    return element("a", attributes, element("b", {}, name), element("small", {}, size));
  }
  const attributes = { class: "picture", "data-testid": kind, alt: kind, src: url, width, height };
  const picture = element("img", attributes);
  // A hidden tab may never decode; a picture that fails shows its alternative text.
  if (!document.hidden) await picture.decode().catch(() => {});
  return picture;
}

function words({ text, entities, date, file }) {
  if (!text && file?.kind !== "document") return null;
  const time = new Date(date * 1000).toLocaleTimeString([], { timeStyle: "short" });
  return element(
    "div",
    { class: "words" },
    element("span", { "data-testid": "text" }, ...formatted(text, entities)),
    element("time", {}, time),
  );
}

function keyboard({ buttons, id }) {
  if (!buttons.length) return null;
  const rows = buttons.map((row) =>
    element("div", { class: "keys" }, ...row.map((button) => key(button, id))),
  );
  return element("div", { class: "keyboard", "data-testid": "keyboard" }, ...rows);
}

function key(button, messageId) {
  const click = async () => {
    node.setAttribute("aria-busy", "true");
    await press(button, messageId);
    node.removeAttribute("aria-busy");
  };
  const kind = button.callback_data || button.copy_text ? "key" : "key leaves";
  const node = element("button", { class: kind, "data-style": button.style, click }, button.text);
  return node;
}
