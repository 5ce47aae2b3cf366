// Text and its entities as DOM nodes. Telegram counts in UTF-16 units, as JavaScript does.

import { copy, openLink } from "./actions.js";
import { sendCommand } from "./composer.js";
import { element } from "./dom.js";

const TAGS = {
  blockquote: "blockquote",
  bold: "b",
  expandable_blockquote: "blockquote",
  italic: "i",
  pre: "pre",
  strikethrough: "s",
  underline: "u",
};

export function formatted(text, entities) {
  const waiting = [...entities];

  function nodesBetween(start, end) {
    const nodes = [];
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(position, entity.offset);
      const to = Math.min(end, entity.offset + entity.length);
      const node = wrapper(entity, text.slice(from, to));
      node.append(...nodesBetween(from, to));
      nodes.push(text.slice(position, from), node);
      position = to;
    }
    return [...nodes, text.slice(position, end)];
  }

  return nodesBetween(0, text.length);
}

function wrapper(entity, covered) {
  switch (entity.type) {
    case "bot_command":
      return link("#", () => sendCommand(covered));
    case "url":
    case "text_link":
      return link(entity.url ?? covered, () => openLink(entity.url ?? covered));
    case "code":
      return element("code", { click: () => copy(covered) });
    case "spoiler":
      return element("span", { class: "spoiler" });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

function link(href, follow) {
  const click = (event) => {
    event.preventDefault();
    follow();
  };
  return element("a", { href, click });
}
