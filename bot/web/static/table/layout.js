// Where each pile and card lies on a table of any size.

import { FACE_DOWN } from "../game/moves.js";

/** @import { Pile } from "../types.js" */
/** @typedef {{x: number, y: number, scale: number}} Spot */
/**
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height
 * @property {number} index the height of a card's rank and suit
 * @property {number} strip how much shows of a column's card, while there is room
 * @property {Record<string, number>} floors below which each column should not reach
 * @property {{left: number, right: number, bottom: number}} clear what messages leave to the stock
 * @property {boolean} sideways the piles outside the tableau lie to its left and right
 * @property {Record<string, Spot>} spots
 */
/**
 * @typedef {object} Wishes
 * @property {number} covered how much a notice hides of the table's foot, which changes no card's size
 * @property {boolean} large
 * @property {boolean} onRight the stock's side
 */

const WIDEST = 124;
const GAP = 0.07; // in card widths, like the next three
const TALL = 1.42;
const FAN_ROOM = 3.2; // for the cards of a column, before they close up
const WASTE_FAN = 0.42;
const MARGIN = 4;
const TALL_TABLE = 1.5; // in widths. On one like that, the stock lies at the foot, under a thumb.
const THUMB = 52; // the least width of a stock that lies there alone
const ROOMY_CARDS = 10; // a column of so many fills the table
const BACK_STRIP = 0.42; // of a face-up card's, before both close up
const WIDEST_BACK_STRIP = 22;
const ALL_CLEAR = { left: 0, right: 0, bottom: 0 };

/** On an upright phone the cards are taller, to be easier to read and to hit.
 * @param {number} room @param {boolean} upright @param {boolean} large */
function cardSize(room, upright, large) {
  const width = Math.floor(Math.min(room, WIDEST));
  const index = Math.min(0.52 * width, Math.max(0.32 * width, 27)) * (large ? 1.12 : 1);
  const tall = !upright || width >= 64 ? TALL : width < 42 ? 1.7 : 1.56;
  return { width, height: Math.round(width * tall), index };
}

/** @param {Pile[]} piles @param {string[]} kinds */
const ofKinds = (piles, ...kinds) => kinds.flatMap((kind) => piles.filter((p) => p.kind === kind));

/**
 * @param {Pile[]} piles @param {number} across @param {number} down
 * @param {Wishes} wishes
 * @returns {Layout}
 */
export function layOut(piles, across, down, wishes) {
  const plan = piles.some((pile) => pile.at) ? layOutPlaces : layOutColumns;
  return plan(piles, across, down, wishes);
}

/** @type {typeof layOut} */
function layOutColumns(piles, across, down, { covered, large, onRight }) {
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

  const dealers = ofKinds(piles, "stock", "waste");
  const atFoot = dealers.length > 0 && down >= across * TALL_TABLE;
  const [leftShelf, mirrored] = [
    atFoot ? ofKinds(piles, "reserve") : left,
    dealers.length && onRight,
  ];
  const flipped = mirrored && !atFoot;
  /** @param {number} lane */
  const side = (lane) => (flipped ? lanes - 1 - lane : lane);
  /** How far a waste's fan reaches past its first card. @param {Pile} pile */
  const fanOf = ({ fan = 1 }) => (sideways ? 0 : (fan - 1) * WASTE_FAN * size.width);

  /** @type {Layout["spots"]} */
  const spots = {};
  // A full shelf closes up, to keep its two halves apart.
  const tight = leftShelf.length + right.length === lanes ? (size.width + 1) / pitch : 1;
  for (const [n, pile] of leftShelf.entries()) {
    spots[pile.id] = sideways ? at(side(0), below(left, n)) : at(side(n * tight), top);
    if (flipped) spots[pile.id].x -= fanOf(pile);
  }
  const lastLane = leftShelf.length ? lanes - 1 : (lanes + right.length) / 2 - 1;
  for (const [n, { id }] of right.entries()) {
    const back = (flipped ? n : right.length - 1 - n) * tight;
    spots[id] = sideways ? at(side(lanes - 1), below(right, n)) : at(side(lastLane - back), top);
  }
  const forName = Math.max(16, size.width * 0.2);
  const head = sideways ? forName : top + size.height + forName;
  for (const [n, { id }] of columns.entries()) {
    spots[id] = at(n + (sideways && left.length ? 1.3 : 0), head);
  }

  const clear = { ...ALL_CLEAR };
  let corner = { reach: 0, top: down };
  if (atFoot) {
    const scale = dealers.length > 1 ? 1 : Math.max(THUMB / size.width, 1);
    corner = { reach: 2 * MARGIN, top: down - 2 * MARGIN - size.height * scale };
    for (const pile of dealers) {
      const wide = size.width * scale + fanOf(pile);
      const x = onRight ? across - corner.reach - wide : corner.reach;
      spots[pile.id] = { x, y: corner.top, scale };
      corner.reach += wide + 2 * MARGIN;
    }
    if (dealers.length > 1) clear.bottom = down - corner.top;
    else clear[onRight ? "right" : "left"] = corner.reach - 2 * MARGIN;
  }
  const floor = down - (covered && covered + clear.bottom) - MARGIN;
  const floors = columns.map(({ id }) => {
    const fromEdge = onRight ? across - spots[id].x - size.width : spots[id].x;
    return [
      id,
      fromEdge < corner.reach - MARGIN ? Math.min(floor, corner.top - 2 * MARGIN) : floor,
    ];
  });
  const strip = Math.min((down - head - size.height) / ROOMY_CARDS, 0.64 * size.height);
  return { ...size, strip, floors: Object.fromEntries(floors), clear, sideways, spots };
}

/** @type {typeof layOut} */
function layOutPlaces(piles, across, down, { covered, large, onRight }) {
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
  const middle = across * (0.5 + (onRight ? 0.12 : -0.12) * spare);
  for (const [n, { id }] of (onRight ? others.reverse() : others).entries()) {
    const x = middle + size.width * scale * (1.4 * (n - (others.length - 1) / 2) - 0.5);
    spots[id] = { x, y, scale };
  }
  return { ...size, strip: 0, floors: {}, clear: ALL_CLEAR, sideways: false, spots };
}

/**
 * A spot for each card of a pile. A column spreads into the room, and closes up to end above its floor.
 * @param {Layout} layout @param {Pile} pile @param {string[]} codes
 * @returns {Spot[]}
 */
export function spread(layout, pile, codes) {
  const { width, height, index, floors, sideways, spots } = layout;
  const { x, y, scale } = spots[pile.id];
  if (pile.kind === "column") {
    const down = codes.slice(0, -1).filter((code) => code === FACE_DOWN).length;
    const up = Math.max(codes.length - 1 - down, 0);
    const room = Math.max(floors[pile.id] - y - height, 0);
    const open = Math.max(index + 1, Math.min(layout.strip, room / (up + BACK_STRIP * down || 1)));
    // Face-down cards give way first, since they have nothing to show.
    const spare = Math.max((room - up * open) / (down || 1), 2.5 + 0.05 * width);
    const thin = Math.min(spare, 0.6 * open, WIDEST_BACK_STRIP);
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
