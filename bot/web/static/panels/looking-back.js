// Asks for a reel of one of the table's games, which need not be the one that lies on it.

import { act } from "../game/session.js";

/** @import { Stamp } from "../types.js" */

/** @param {Stamp} stamp */
export const review = (stamp) => act({ action: "review", fields: { ...stamp, earlier: true } });

/** @param {Stamp} stamp */
export const watch = (stamp) => act({ action: "playback", fields: { ...stamp, earlier: true } });
