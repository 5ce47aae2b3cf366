// Where each pile and card lies on a table of any size.

import { FACE_DOWN } from "../game/moves.js";

/** @import { Pile } from "../types.js" */
/** @typedef {{x: number, y: number, scale: number}} Spot */
/**
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height
 * @property {number} index the height of a card's rank and suit
 * @property {number} floor below which no pile should reach
 * @property {boolean} sideways the piles outside the tableau lie to its left and right
 * @property {Record<string, Spot>} spots
 */

const WIDEST = 124;
const GAP = 0.07; // in card widths, like the next three
const TALL = 1.42;
const FAN_ROOM = 3.2; // for the cards of a column, before they close up
const WASTE_FAN = 0.42;
const MARGIN = 4;

/** On an upright phone the cards are taller, to be easier to read and to hit.
 * @param {number} room @param {boolean} upright @param {boolean} large */
function cardSize(room, upright, large) {
  const width = Math.floor(Math.min(room, WIDEST));
  const index = Math.min(0.5 * width, Math.max(0.32 * width, 24)) * (large ? 1.14 : 1);
  return { width, height: Math.round(width * (upright && width < 64 ? 1.56 : TALL)), index };
}

/** @param {Pile[]} piles @param {string[]} kinds */
const ofKinds = (piles, ...kinds) => kinds.flatMap((kind) => piles.filter((p) => p.kind === kind));

/**
 * @param {Pile[]} piles @param {number} across @param {number} down
 * @param {number} covered how much of the table's foot is hidden, which changes no card's size
 * @param {boolean} large
 * @returns {Layout}
 */
export function layOut(piles, across, down, covered, large) {
  const plan = piles.some((pile) => pile.at) ? layOutPlaces : layOutColumns;
  return plan(piles, across, down, covered, large);
}

/** @type {typeof layOut} */
function layOutColumns(piles, across, down, covered, large) {
  const columns = ofKinds(piles, "column");
  const left = ofKinds(piles, "stock", "waste", "reserve");
  const right = ofKinds(piles, "foundation", "run");
  const lanesAside = columns.length + (left.length ? 1.3 : 0) + 1.3;
  const lanesAbove = Math.max(columns.length, left.length + right.length);
  /** @param {number} lanes */
  const widthFor = (lanes) => (across - MARGIN) / (lanes * (1 + GAP));
  const above = Math.min(widthFor(lanesAbove), down / (2 * TALL + FAN_ROOM), WIDEST);
  const aside = Math.min(widthFor(lanesAside), down / (4 * (TALL + GAP)), WIDEST);
  const sideways = across > down * 1.3 && aside > above * 0.75;
  const size = cardSize(sideways ? aside : above, down > across, large);

  const lanes = sideways ? lanesAside : lanesAbove;
  const pitch = Math.min((across - MARGIN) / lanes, size.width * 1.24);
  /** @param {number} lane @param {number} y */
  const at = (lane, y) => ({
    x: (across - pitch * (lanes - 1) - size.width) / 2 + pitch * lane,
    y,
    scale: 1,
  });
  const top = Math.max(MARGIN, Math.min(pitch - size.width, size.width * 0.1));
  /** @param {Pile[]} shelf @param {number} number */
  const below = (shelf, number) => {
    const room = (down - top - MARGIN - size.height) / Math.max(shelf.length - 1, 1);
    return top + number * Math.min(size.height + top, room);
  };

  /** @type {Layout["spots"]} */
  const spots = {};
  // A full shelf closes up, to keep its two halves apart.
  const tight = left.length + right.length === lanes ? (size.width + 1) / pitch : 1;
  for (const [n, { id }] of left.entries()) {
    spots[id] = sideways ? at(0, below(left, n)) : at(n * tight, top);
  }
  for (const [n, { id }] of right.entries()) {
    const lane = lanes - 1 - (right.length - 1 - n) * tight;
    spots[id] = sideways ? at(lanes - 1, below(right, n)) : at(lane, top);
  }
  const forName = Math.max(14, size.width * 0.2);
  for (const [n, { id }] of columns.entries()) {
    const underShelf = top + size.height + forName;
    spots[id] = sideways ? at(n + (left.length ? 1.3 : 0), forName) : at(n, underShelf);
  }
  return { ...size, floor: down - covered - MARGIN, sideways, spots };
}

/** @type {typeof layOut} */
function layOutPlaces(piles, across, down, covered, large) {
  const places = piles.flatMap(({ id, at }) => (at ? [{ id, left: at[0], row: at[1] }] : []));
  const lanes = Math.max(...places.map(({ left }) => left)) + 1;
  const rows = Math.max(...places.map(({ row }) => row));
  const tall = TALL * (2.3 + rows * 0.5);
  const room = Math.min((across - 2 * MARGIN) / lanes / 1.03, (down - 56) / tall);
  const size = cardSize(room, down > across, large);
  const pitch = Math.min((across - 2 * MARGIN) / lanes, size.width * 1.1);
  // Where height is to spare, the rows open up, and the stock and waste grow under the thumb.
  const spare = Math.min(Math.max((down - 40) / (tall * size.width) - 1, 0), 1);
  const [step, scale] = [size.height * (0.5 + 0.2 * spare), 1 + spare];
  const shelf = rows * step + size.height * (1.25 + 0.75 * spare);
  const top = Math.max(2 * MARGIN, (down - 40 - shelf - size.height * scale) / 2);

  /** @type {Layout["spots"]} */
  const spots = {};
  const start = (across - pitch * (lanes - 1) - size.width) / 2;
  for (const { id, left, row } of places) {
    spots[id] = { x: start + left * pitch, y: top + row * step, scale: 1 };
  }
  const floor = down - covered - MARGIN;
  const underPlaces = top + rows * step + size.height + MARGIN;
  const y = Math.max(Math.min(top + shelf, floor - size.height * scale), underPlaces);
  const others = ofKinds(piles, "stock", "waste");
  for (const [n, { id }] of others.entries()) {
    const x = across / 2 + size.width * scale * (1.4 * (n - (others.length - 1) / 2) - 0.5);
    spots[id] = { x, y, scale };
  }
  return { ...size, floor, sideways: false, spots };
}

/**
 * A spot for each card of a pile. A column closes up to end above the floor.
 * @param {Layout} layout @param {Pile} pile @param {string[]} codes
 * @returns {Spot[]}
 */
export function spread({ width, height, index, floor, sideways, spots }, pile, codes) {
  const { x, y, scale } = spots[pile.id];
  if (pile.kind === "column") {
    const down = codes.slice(0, -1).filter((code) => code === FACE_DOWN).length;
    const up = Math.max(codes.length - 1 - down, 0);
    const room = Math.max(floor - y - height, 0);
    const open = Math.max(index + 1, Math.min(height - 0.94 * width, 32));
    // Face-down cards give way first, since they have nothing to show.
    const spare = Math.max((room - up * open) / (down || 1), 2.5 + 0.05 * width);
    const thin = Math.min(spare, Math.max(0.18 * width, 8));
    const strip = Math.min(open, (room - down * thin) / (up || 1));
    let next = y;
    return codes.map((code) => {
      const spot = { x, y: next, scale };
      next += code === FACE_DOWN ? thin : strip;
      return spot;
    });
  }
  return codes.map((_, row) => {
    const fanned = Math.max(row - Math.max(codes.length - (pile.fan ?? 1), 0), 0);
    const thickness = pile.kind === "stock" ? Math.floor(row / 8) * -0.012 * width * scale : 0;
    if (sideways) return { x, y: y + thickness + fanned * (index + 1), scale };
    return { x: x + fanned * WASTE_FAN * width, y: y + thickness, scale };
  });
}
