import { byId } from "./dom.js";

const TOAST_MILLISECONDS = 3500;
let toastTimer;

export function showToast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}

export function showAlert(text) {
  byId("alert-text").textContent = text;
  byId("alert").showModal();
}
