// The one dialog, which Telegram's back button closes.

import { byId, element } from "../dom.js";
import { act } from "../game/session.js";
import { showBackButton } from "../telegram.js";

/** @import { Offer, Question } from "../types.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

export const isOpen = () => sheet.open;
export const close = () => sheet.close();

byId("close").addEventListener("click", close);
sheet.addEventListener("close", () => showBackButton(sheet.open));
sheet.addEventListener("click", ({ target }) => target === sheet && close());

/** @param {string} title @param {Node[]} content */
export function open(title, ...content) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...content);
  if (!sheet.open) sheet.showModal();
  byId("sheet-body").focus();
  byId("sheet-body").scrollTop = 0;
  showBackButton(true);
}

/** @param {string} label @param {() => void} click @param {boolean} main */
export const button = (label, click, main = false) =>
  element("button", { class: main ? "choice main" : "choice", click }, label);

/** @param {Offer} offer @param {boolean} main */
export function offerButton(offer, main = false) {
  const click = () => {
    close();
    act(offer);
  };
  return button(offer.label, click, main);
}

/** The first is the likeliest. @param {Offer[]} offers */
export const offerButtons = (offers) => offers.map((offer, n) => offerButton(offer, n === 0));

/** @param {HTMLElement[]} buttons */
export const choices = (buttons) => element("div", { class: "choices" }, ...buttons);

/** @param {string} text */
export const prose = (text) => element("p", { class: "prose" }, text);

/** @param {string} title @param {Question} question */
export function ask(title, { text, offers, no }) {
  const yeses = offers.map((offer) => offerButton(offer));
  open(title, prose(text), choices([...yeses, button(no, close, true)]));
}
