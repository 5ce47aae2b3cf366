// Keeps the list of messages in step with the chat, touching only what changed.

import { byId, element } from "./dom.js";
import { messageParts } from "./message.js";

const BOTTOM_SLACK_PIXELS = 8;
const scroller = byId("scroller");
const list = byId("messages");
const shown = new Map();

export function clearHistory() {
  shown.clear();
  list.replaceChildren();
}

export async function showHistory(messages, signal) {
  const changed = messages.filter(({ id, edits }) => shown.get(id)?.dataset.edits !== `${edits}`);
  const parts = await Promise.all(changed.map(messageParts));
  if (signal.aborted) return;

  const follow =
    distanceFromBottom() < BOTTOM_SLACK_PIXELS || changed.some(({ id }) => !shown.has(id));
  const ids = new Set(messages.map(({ id }) => id));
  for (const [id, node] of shown) {
    if (!ids.has(id)) {
      node.remove();
      shown.delete(id);
    }
  }
  for (const [index, message] of changed.entries()) {
    fill(shown.get(message.id) ?? add(message), message, parts[index]);
  }
  if (follow) scroller.scrollTop = scroller.scrollHeight;
}

function add({ id, event, from }) {
  const kind = event ? "event" : "message";
  const node = element("article", {
    class: kind,
    "data-testid": kind,
    "data-id": id,
    "data-from": from,
  });
  // In a long chat, deleting a message brings an older one back into the list.
  const next = [...list.children].find((other) => Number(other.dataset.id) > id);
  shown.set(id, list.insertBefore(node, next ?? null));
  return node;
}

function fill(node, message, parts) {
  const focused = node.contains(document.activeElement) && document.activeElement.textContent;
  node.replaceChildren(...parts);
  node.dataset.edits = message.edits;
  // Someone playing by keyboard keeps their place on a button that is still there.
  [...node.querySelectorAll(".key")]
    .find((key) => key.textContent === focused)
    ?.focus({ preventScroll: true });
}

function distanceFromBottom() {
  return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
}

// A growing text box pushes the messages up rather than covering them.
let height = scroller.clientHeight;
new ResizeObserver(() => {
  scroller.scrollTop += Math.max(0, height - scroller.clientHeight);
  height = scroller.clientHeight;
}).observe(scroller);
