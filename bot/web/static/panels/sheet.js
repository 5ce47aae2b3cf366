// The one dialog, which Telegram's back button closes. Old webviews have no element for it.

import { byId, element } from "../dom.js";
import { act } from "../game/session.js";
import { wantBackButton } from "../telegram.js";

/** @import { Offer, Question } from "../types.js" */

const backdrop = byId("backdrop");
/** @type {Element | null} */
let opener = null;

export const isOpen = () => !backdrop.hidden;

/** @param {boolean} visible */
function show(visible) {
  backdrop.hidden = !visible;
  for (const part of document.querySelectorAll("#play, #screens")) {
    part.toggleAttribute("inert", visible);
  }
  wantBackButton("sheet", visible);
}

export function close() {
  if (!isOpen()) return;
  show(false);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

byId("close").addEventListener("click", close);
backdrop.addEventListener("click", ({ target }) => target === backdrop && close());

/** Escape closes it, and Tab goes round within it. @param {KeyboardEvent} event */
export function takeKey(event) {
  if (event.key === "Escape") close();
  if (event.key !== "Tab") return;
  const stops = /** @type {HTMLElement[]} */ ([...backdrop.querySelectorAll("button, :checked")]);
  const [first, final] = [stops[0], stops[stops.length - 1]];
  const [edge, next] = event.shiftKey ? [first, final] : [final, first];
  if (document.activeElement !== edge && first !== final) return;
  event.preventDefault();
  next.focus();
}

/** @param {string} title @param {Node[]} content */
export function open(title, ...content) {
  if (!isOpen()) opener = document.activeElement;
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...content);
  show(true);
  byId("sheet-body").focus();
  byId("sheet-body").scrollTop = 0;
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
