import { preferred } from "../preferences.js";

/** @type {Record<string, number>} */
const SPEEDS = { slow: 420, normal: 230, fast: 120, off: 0 };

/** The milliseconds that one card's flight takes. */
export const pace = () => SPEEDS[preferred("speed")];
