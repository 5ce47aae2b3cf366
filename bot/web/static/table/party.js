// A win: the deck is thrown up like a fountain.

import { byId } from "../dom.js";
import { Card } from "./card.js";
import { pace } from "./pace.js";

const FRAMES = 16;

export function celebrate() {
  if (!pace()) return;
  const stage = byId("party");
  const { clientWidth: across, clientHeight: down } = stage;
  const codes = [..."A23456789TJQK"].flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));
  for (const [number, code] of codes.entries()) {
    const card = Object.assign(new Card(), { code });
    card.turn(null);
    const sway = Math.sin(number * 0.9) * (0.6 + 0.4 * Math.random());
    const rise = down * (0.75 + 0.3 * Math.random());
    const transform = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const time = frame / FRAMES;
      const [x, y] = [
        across * (0.45 + 0.7 * sway * time),
        down + 40 - 4 * rise * time * (1 - time),
      ];
      return `translate(${x}px, ${y}px) rotate(${sway * time * 540}deg)`;
    });
    stage.append(card.node);
    const timing = { duration: 1900, delay: number * 45, fill: /** @type {const} */ ("both") };
    card.node.animate({ transform }, timing).onfinish = () => card.node.remove();
  }
}
