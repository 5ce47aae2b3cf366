// The text box, with its reply bar and command menu.

import { byId, element } from "./dom.js";
import { aimInline, showInline } from "./inline.js";
import { act, bot, seat } from "./session.js";

const draft = byId("draft");
let replyingTo = null;
let sending = Promise.resolve();

export function setDraft(text) {
  draft.value = text;
  draft.focus();
  draftChanged();
}

export function startInline(query, chat) {
  aimInline(chat);
  setDraft(`@${bot.username} ${query}`);
}

export function resetComposer() {
  replyTo(null);
  aimInline(seat.chat);
  draft.value = "";
  draftChanged();
}

export function replyTo(message) {
  replyingTo = message;
  byId("replying").hidden = !message;
  if (!message) return;
  byId("replying-quote").replaceChildren(quote(message));
  draft.focus();
}

export function quote({ sender, text }) {
  return element("div", { class: "quote" }, element("b", {}, sender), element("span", {}, text || "Picture"));
}

export function sendCommand(command) {
  const needsName = seat.chat === "group" && !command.includes("@");
  send(needsName ? `${command}@${bot.username}` : command);
}

function send(text) {
  const fields = { ...seat, text, replyTo: replyingTo?.id };
  replyTo(null);
  // One after another, so that quickly typed moves arrive in order.
  sending = sending.then(() => act("send", fields));
}

function inlineQuery() {
  const prefix = `@${bot.username} `;
  return draft.value.toLowerCase().startsWith(prefix) ? draft.value.slice(prefix.length) : null;
}

function draftChanged() {
  draft.style.height = "auto";
  draft.style.height = `${draft.scrollHeight}px`;
  showCommands(/^\/\w*$/.test(draft.value) ? draft.value.slice(1) : null);
  showInline(inlineQuery(), resetComposer);
}

/** Lists the commands that begin with the prefix; null closes the list. */
function showCommands(prefix) {
  const matches = bot.commands.filter(({ command }) => prefix !== null && command.startsWith(prefix));
  byId("commands").replaceChildren(...matches.map(commandChoice));
  byId("commands").hidden = !matches.length;
  byId("menu").setAttribute("aria-expanded", matches.length > 0);
}

function commandChoice({ command, description }) {
  const click = () => {
    sendCommand(`/${command}`);
    setDraft(draft.value.startsWith("/") ? "" : draft.value);
  };
  const label = [element("b", {}, `/${command}`), element("small", {}, description)];
  return element("button", { class: "choice", role: "menuitem", click }, ...label);
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!draft.value.trim() || inlineQuery() !== null) return;
  send(draft.value);
  setDraft("");
});
draft.addEventListener("input", draftChanged);
draft.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    byId("composer").requestSubmit();
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  if (inlineQuery() !== null) resetComposer();
  replyTo(null);
  showCommands(null);
});
byId("menu").addEventListener("click", () => showCommands(byId("commands").hidden ? "" : null));
byId("scroller").addEventListener("click", () => showCommands(null));
byId("cancel-reply").addEventListener("click", () => replyTo(null));
