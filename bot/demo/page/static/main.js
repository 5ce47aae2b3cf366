import { press } from "./actions.js";
import { resetComposer, sendCommand } from "./composer.js";
import { byId } from "./dom.js";
import { clearHistory, showHistory } from "./history.js";
import { closeApp } from "./miniapp.js";
import { connect, seat, takeSeat } from "./session.js";

const switches = document.querySelectorAll("[data-seat]");

function onSeat() {
  for (const button of switches) {
    button.setAttribute("aria-pressed", seat[button.dataset.seat] === button.value);
  }
  byId("intro").hidden = true;
  closeApp();
  clearHistory();
  resetComposer();
}

function onView(view, signal) {
  byId("title").textContent = view.title;
  byId("subtitle").textContent = view.subtitle;
  byId("description").textContent = view.description;
  byId("intro").hidden = seat.chat === "group" || view.messages.length > 0;
  showMenuButton(view.menuButton);
  return showHistory(view.messages, signal);
}

/** One that opens a Mini App displaces the commands' button; typing `/` still lists them. */
function showMenuButton(button) {
  byId("menu").hidden = Boolean(button.web_app);
  byId("menu-app").hidden = !button.web_app;
  byId("menu-app").textContent = button.text ?? "";
  byId("menu-app").onclick = () => press(button);
}

function onLost() {
  byId("subtitle").textContent = "waiting for the demo to start…";
}

for (const button of switches) {
  button.addEventListener("click", () => takeSeat({ [button.dataset.seat]: button.value }));
}
byId("start").addEventListener("click", () => sendCommand("/start"));
connect({ onSeat, onView, onLost });
