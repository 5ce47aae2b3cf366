// Who is looking at which chat, and the conversation with the stand-in about it.

import { showToast } from "./notices.js";

const RETRY_MILLISECONDS = 1000;
const remembered = new URLSearchParams(location.hash.slice(1));

export const seat = {
  player: remembered.get("player") === "2" ? "2" : "1",
  chat: remembered.get("chat") === "group" ? "group" : "private",
};
export const bot = { username: "", commands: [] };

let listeners;
let watching = new AbortController();

/** `onSeat` runs on every change of seat, `onView` on every change in the chat. */
export function connect(callbacks) {
  listeners = callbacks;
  watch();
}

export function takeSeat(change) {
  if (Object.entries(change).every(([key, value]) => seat[key] === value)) return;
  Object.assign(seat, change);
  history.replaceState(null, "", `#${new URLSearchParams(seat)}`);
  watch();
}

/** The stand-in's answer, or null after telling the player what went wrong. */
export async function act(action, fields = {}) {
  try {
    const response = await post(action, fields);
    if (response.ok) return await response.json();
    showToast(await response.text());
  } catch {
    showToast("The demo is not running.");
  }
  return null;
}

function post(action, fields) {
  return fetch(`/page/${action}`, { method: "POST", body: JSON.stringify({ ...seat, ...fields }) });
}

async function watch() {
  watching.abort();
  watching = new AbortController();
  const { signal } = watching;
  listeners.onSeat();
  let seen = null;
  while (!signal.aborted) {
    try {
      if (seen === null) await post("open");
      const response = await fetch(`/page/chat?${new URLSearchParams({ ...seat, seen })}`, {
        signal,
      });
      const view = await response.json();
      seen = view.revision;
      Object.assign(bot, { username: view.username, commands: view.commands });
      await listeners.onView(view, signal);
    } catch {
      if (signal.aborted) return;
      seen = null;
      listeners.onLost();
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }
}
