// The text box, with its reply bar, command menu and file picker.

import { byId, element } from "./dom.js";
import { aimInline, showInline } from "./inline.js";
import { showToast } from "./notices.js";
import { act, bot, seat } from "./session.js";

const MAX_FILE_MEGABYTES = 25;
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

export function quote({ sender, text, file }) {
  const gist = text || (file?.kind === "document" ? file.name : "Picture");
  return element(
    "div",
    { class: "quote", "data-testid": "quote" },
    element("b", {}, sender),
    element("span", {}, gist),
  );
}

export function sendCommand(command) {
  const needsName = seat.chat === "group" && !command.includes("@");
  send(needsName ? `${command}@${bot.username}` : command);
}

function send(text, attachment) {
  const fields = { ...seat, ...attachment, text, replyTo: replyingTo?.id };
  replyTo(null);
  // One after another, so that quickly typed moves arrive in order.
  sending = sending.then(() => act(attachment ? "attach" : "send", fields));
}

/** Sends the chosen file at once, with the draft as its caption. */
function sendFile({ target }) {
  const [file] = target.files;
  target.value = ""; // so that the same file can be chosen again
  if (!file) return;
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20)
    return showToast(`The demo takes files up to ${MAX_FILE_MEGABYTES} MB.`);
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    send(draft.value, { name: file.name, content: reader.result.split(",")[1] ?? "" });
    setDraft("");
  });
  reader.addEventListener("error", () => showToast(`${file.name} could not be read.`));
  reader.readAsDataURL(file);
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
  const matches = bot.commands.filter(
    ({ command }) => prefix !== null && command.startsWith(prefix),
  );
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
byId("attach").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", sendFile);
byId("menu").addEventListener("click", () => showCommands(byId("commands").hidden ? "" : null));
byId("scroller").addEventListener("click", () => showCommands(null));
byId("cancel-reply").addEventListener("click", () => replyTo(null));
