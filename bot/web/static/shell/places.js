// Where the player is, and how they came there. The table is one place, and each screen another.

import { last } from "../dom.js";

/**
 * @typedef {object} Place
 * @property {string} name a screen's route and module, or the table
 * @property {Record<string, string>} query
 * @property {number} [scroll] as it was left
 * @property {number} [focus] which of its controls had the focus
 * @property {Record<string, string>} [kept] what its module remembers, such as a search
 */

export const TABLE = "table";
/** The table, lent to a review or a replay. Nothing leads back to it, since its moves are gone. */
export const REEL = "reel";
const HOME = "today";

/** @param {string} name @param {Record<string, string>} query @returns {Place} */
const place = (name, query = {}) => ({ name, query });

/** @param {Place[]} places */
const lasting = (places) => places.filter(({ name }) => name !== REEL);

const asked = new URLSearchParams(location.search).get("screen") === HOME ? HOME : TABLE;
/** It is kept in the page's history entry, since Android may reload unasked. @type {Place[]} */
export let trail = lasting(history.state?.trail ?? [place(asked)]);
/** @type {{onLeave: (place: Place) => void, onArrive: (isSameScreen: boolean) => void}} */
let listener;

export const here = () => /** @type {Place} */ (last(trail));
export const atTable = () => here().name === TABLE;
/** Whether the table is on show, with the game in hand or with other cards. */
export const atCards = () => [TABLE, REEL].includes(here().name);

/** @param {typeof listener} callbacks */
export function start(callbacks) {
  listener = callbacks;
  listener.onArrive(false);
}

/** @param {Place[]} next @param {boolean} isSameScreen */
function follow(next, isSameScreen = false) {
  listener.onLeave(here());
  trail = next;
  history.replaceState({ trail }, "");
  listener.onArrive(isSameScreen);
}

/** A screen stands in the trail once, so that going back never goes in circles.
 * @param {string} name @param {Record<string, string>} [query] */
export const go = (name, query) =>
  follow([...lasting(trail).filter((each) => each.name !== name), place(name, query)]);

/** Another month, game or page of this screen, which is no step to go back over.
 * @param {Record<string, string>} changes */
export function amend(changes) {
  Object.assign(here().query, changes);
  follow(trail, true);
}

/** Back from any other tab is Today. @param {string} name */
export const toTab = (name) => follow([...new Set([HOME, name])].map((each) => place(each)));

export function toTable() {
  if (!atTable()) go(TABLE);
}

export function back() {
  if (trail.length > 1) follow(trail.slice(0, -1));
}

/** With no game, there is no table to be at, or to go back to. */
export function dropTable() {
  const rest = trail.filter(({ name }) => name !== TABLE);
  if (rest.length < trail.length) follow(rest.length ? rest : [place(HOME)]);
}
