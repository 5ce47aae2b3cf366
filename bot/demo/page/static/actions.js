// What a click on a button, a link or a command does.

import { setDraft, startInline } from "./composer.js";
import { closeApp, openApp } from "./miniapp.js";
import { showAlert, showToast } from "./notices.js";
import { act, bot, seat, takeSeat } from "./session.js";

const leavingApp = {
  web_app_open_tg_link({ path_full }) {
    closeApp();
    openLink(`https://t.me${path_full}`);
  },
  web_app_switch_inline_query({ query }) {
    closeApp();
    startInline(query, "group");
  },
};

export async function press(button, messageId) {
  if (button.url) return openLink(button.url);
  if (button.web_app) return openApp(button.web_app.url, leavingApp);
  if (button.copy_text) return copy(button.copy_text.text);
  if ("switch_inline_query_current_chat" in button) {
    return startInline(button.switch_inline_query_current_chat, seat.chat);
  }
  if (!button.callback_data) {
    const query = button.switch_inline_query ?? button.switch_inline_query_chosen_chat.query;
    return startInline(query ?? "", "group");
  }
  const answer = await act("tap", { message: messageId, data: button.callback_data });
  if (answer?.toast) showToast(answer.toast);
  if (answer?.alert) showAlert(answer.alert);
  if (answer?.url) openLink(answer.url);
}

export function openLink(address) {
  const { host, pathname, protocol, searchParams } = new URL(address);
  if (host === "t.me" && pathname === "/share/url") {
    takeSeat({ chat: "group" });
    setDraft([searchParams.get("url"), searchParams.get("text")].filter(Boolean).join("\n"));
  } else if (host === "t.me" && searchParams.has("startapp")) {
    openApp(address, leavingApp);
  } else if (host === "t.me" && pathname.toLowerCase() === `/${bot.username.toLowerCase()}`) {
    takeSeat({ chat: searchParams.has("startgroup") ? "group" : "private" });
    if (searchParams.has("start")) act("link", { url: address });
  } else if (protocol === "https:" || protocol === "http:") {
    window.open(address, "_blank", "noopener");
  }
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    showToast("Copied.");
  } catch {
    showAlert(text);
  }
}
