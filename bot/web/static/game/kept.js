// Waiting moves are kept on the device, for the next page that opens their table.

import { PAGE } from "../api.js";
import { user } from "../telegram.js";

/** @import { Request } from "../types.js" */

/** Several accounts may share a device, and several pages a table. @param {string} table */
const prefix = (table) => `waiting ${user.id} ${table} `;

/** @param {string} table @param {Request[]} requests */
export function keep(table, requests) {
  try {
    if (requests.length) localStorage.setItem(prefix(table) + PAGE, JSON.stringify(requests));
    else localStorage.removeItem(prefix(table) + PAGE);
  } catch {
    // A frame may be denied storage; the moves then wait only while the page is open.
  }
}

/** Takes over what earlier pages have left. @param {string} table @returns {Request[]} */
export function takeOver(table) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix(table)));
    const texts = keys.map((key) => localStorage.getItem(key) ?? "[]");
    for (const key of keys) localStorage.removeItem(key);
    return texts.flatMap((text) => JSON.parse(text));
  } catch {
    return [];
  }
}
