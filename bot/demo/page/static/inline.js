// The panel of inline results.

import { byId, element } from "./dom.js";
import { act, bot, takeSeat } from "./session.js";

const TYPING_PAUSE_MILLISECONDS = 150;
let latest;

export function aimInline(chat) {
  byId("inline-target").value = chat;
}

/** Asks the bot once typing pauses; a null query closes the panel. */
export function showInline(query, onChosen) {
  clearTimeout(latest);
  latest = null;
  if (query === null) {
    byId("inline").hidden = true;
    return;
  }
  const mine = setTimeout(async () => {
    const answer = await act("inline", { query });
    if (answer && latest === mine) list(answer, onChosen);
  }, TYPING_PAUSE_MILLISECONDS);
  latest = mine;
}

function list({ results, button }, onChosen) {
  const choices = results.map((result) => resultChoice(result, onChosen));
  if (button) choices.unshift(startChoice(button, onChosen));
  if (!choices.length) choices.push(element("p", {}, "No results"));
  byId("inline-results").replaceChildren(...choices);
  byId("inline").hidden = false;
}

function resultChoice({ id, title, description, file }, onChosen) {
  const click = () => {
    takeSeat({ chat: byId("inline-target").value });
    act("choose", { result: id });
    onChosen();
  };
  return element(
    "button",
    { class: "choice", "data-testid": "inline-result", click },
    file && element("img", { src: file.url, alt: "" }),
    element("span", {}, element("b", {}, title), element("small", {}, description)),
  );
}

function startChoice({ text, start_parameter: payload }, onChosen) {
  const click = () => {
    takeSeat({ chat: "private" });
    act("link", { url: `https://t.me/${bot.username}?start=${payload}` });
    onChosen();
  };
  return element("button", { class: "choice to-bot", click }, text);
}
