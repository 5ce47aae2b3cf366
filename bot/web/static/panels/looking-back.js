// Looking back over one of the table's games, which need not be the one that lies on it.

import { element } from "../dom.js";
import { act } from "../game/session.js";
import { say } from "../words.js";
import * as sheet from "./sheet.js";

/** @import { Stamp } from "../types.js" */

/** @param {Stamp} stamp */
export const review = (stamp) => act({ action: "review", fields: { ...stamp, earlier: true } });

/** @param {Stamp} stamp */
export const watch = (stamp) => act({ action: "replay", fields: { ...stamp, earlier: true } });

/** The answer to `watch`. @param {string} title @param {string} src */
export const showFilm = (title, src) =>
  sheet.open(title, element("img", { class: "film", src, alt: say("watch") }));
