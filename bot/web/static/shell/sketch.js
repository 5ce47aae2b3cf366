// A position in small: where its cards lie, measured in card widths, and a drawing of it.

import { svg } from "../dom.js";
import { FACE_DOWN } from "../game/moves.js";

/** @import { Cards, Pile } from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

export const TALL = 1.42;
const [PITCH, SHELF, FAN, OPEN, SHUT] = [1.1, TALL + 0.25, 0.42, 0.48, 0.17];
const UNIT = 100; // of the drawing, to a card's width

/**
 * Where each pile begins.
 * @param {Pile[]} layout @param {boolean} inOneRow the other piles lie beside the tableau
 * @returns {Record<string, Point>}
 */
export function corners(layout, inOneRow = false) {
  /** @param {string[]} kinds */
  const ofKinds = (...kinds) => layout.filter(({ kind }) => kinds.includes(kind));
  /** @param {Pile[]} piles */
  const widthOf = (piles) => piles.reduce((sum, { fan = 1 }) => sum + PITCH + (fan - 1) * FAN, 0);
  const [left, right] = [ofKinds("stock", "waste", "reserve"), ofKinds("foundation", "run")];
  const tableau = ofKinds("column", "place");
  const lanes = tableau.map(({ at }, n) => at?.[0] ?? n);
  const first = Math.min(...lanes);
  const middle = lanes.length ? (Math.max(...lanes) - first + 1) * PITCH : 0;
  const rows = Math.max(0, ...tableau.map(({ at }) => at?.[1] ?? 0));

  /** @type {Record<string, Point>} */
  const points = {};
  /** @param {Pile[]} piles @param {number} x @param {number} y */
  const shelve = (piles, x, y) => {
    for (const [n, { id }] of piles.entries())
      points[id] = { x: x + widthOf(piles.slice(0, n)), y };
  };
  const origin = { x: 0, y: 0 };
  if (inOneRow) {
    origin.x = left.length ? widthOf(left) + FAN : 0;
    shelve(left, 0, 0);
    shelve(right, origin.x + middle + FAN / 2, 0);
  } else if (rows) {
    shelve(left, (middle - widthOf(left)) / 2, (rows * TALL) / 2 + SHELF + 0.2);
  } else {
    origin.y = SHELF;
    shelve(left, 0, 0);
    shelve(right, Math.max(middle - widthOf(right), 2 * PITCH), 0);
  }
  for (const [n, { id, at }] of tableau.entries()) {
    points[id] = {
      x: origin.x + (lanes[n] - first) * PITCH,
      y: origin.y + ((at?.[1] ?? 0) * TALL) / 2,
    };
  }
  return points;
}

/** @param {Pile} pile @param {Point} corner @param {string[]} codes @returns {Point[]} */
export function spread({ kind, fan = 1 }, { x, y }, codes) {
  let next = y;
  return codes.map((code, row) => {
    const fanned = Math.max(row - Math.max(codes.length - fan, 0), 0);
    const point = { x: x + fanned * FAN, y: next };
    if (kind === "column") next += code === FACE_DOWN ? SHUT : OPEN;
    return point;
  });
}

/** @param {Point[]} points of cards */
export const extent = (points) => ({
  width: Math.max(...points.map(({ x }) => x)) + 1,
  height: Math.max(...points.map(({ y }) => y)) + TALL,
});

/** @param {Point} point @param {string} role @param {SVGElement[]} print */
function shape({ x, y }, role, ...print) {
  const outline = svg("rect", { width: UNIT, height: UNIT * TALL, rx: 11 });
  const transform = `translate(${Math.round(x * UNIT)} ${Math.round(y * UNIT)})`;
  return svg("g", { class: role, transform }, outline, ...print);
}

/** @param {Point} point @param {string} code @param {boolean} isWhole */
function card(point, code, isWhole) {
  if (code === FACE_DOWN) return shape(point, "shut");
  /** @param {string} name @param {number} x @param {number} y @param {number} size */
  const use = (name, x, y, size) =>
    svg("use", { href: `#art-${name}`, x, y, width: size, height: size });
  const [rank, suit] = code;
  const index = [use(`rank-${rank}`, 5, 6, 39), use(suit, 55, 6, 38)];
  return shape(point, `suit-${suit}`, ...index, ...(isWhole ? [use(suit, 18, 62, 64)] : []));
}

/** On a piece of felt. @param {{layout: Pile[], cards: Cards}} picture */
export function sketch({ layout, cards }) {
  const origins = corners(layout);
  const all = Object.values(origins);
  const shapes = layout.flatMap((pile) => {
    const [codes, corner] = [cards[pile.id], origins[pile.id]];
    const points = spread(pile, corner, codes);
    all.push(...points);
    if (!codes.length) return pile.at ? [] : [shape(corner, "bare")];
    return points.flatMap((point, row) => {
      const next = points[row + 1];
      return next?.x === point.x && next.y === point.y ? [] : [card(point, codes[row], !next)];
    });
  });
  const { width, height } = extent(all);
  const viewBox = `-4 -4 ${Math.round(width * UNIT) + 8} ${Math.round(height * UNIT) + 8}`;
  const felt = document.createElement("span");
  felt.className = "sketch";
  felt.append(svg("svg", { viewBox, "aria-hidden": "true" }, ...shapes));
  return felt;
}
