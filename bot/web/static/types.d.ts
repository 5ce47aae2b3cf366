// What the server sends, and is sent. Only the checker reads this file.

/** Card codes by pile, from the buried end. */
export type Cards = Record<string, string[]>;

export interface Pile {
  id: string;
  kind: "column" | "place" | "stock" | "waste" | "reserve" | "foundation" | "run";
  name: string;
  at?: [number, number];
  fan?: number;
  suit?: string;
}

export interface Offer {
  label: string;
  action: string;
  fields: object;
}

export interface Share {
  label: string;
  text: string;
  url: string;
  query: string | null;
}

export interface Question {
  text: string;
  offers: Offer[];
  no: string;
}

export interface Stamp {
  game: number;
  revision: number;
}

/** What the player has asked for, until the server has answered it. */
export interface Request {
  id: string;
  action: string;
  fields?: { move?: string };
  /** The board that it was made on. Left out while that is the outcome of the request before. */
  on?: Stamp;
  pickup?: { pile: string; row: number; code: string };
  /** If left out, the best one. */
  target?: string;
  /** The row of the target in which the card will lie. */
  landing?: number;
  dealing?: boolean;
  /** Not on the server's list, and sent only to learn why. */
  refused?: boolean;
  /** For an undo or a redo of a waiting move, that move's id. */
  about?: string;
  /** As it went out, and must go out again. */
  sent?: object;
  /** It has waited for the network, so the player may have forgotten it. */
  late?: boolean;
}

export interface Board extends Stamp {
  table: string;
  group: string | null;
  version: string;
  variant: string;
  status: string;
  language: string;
  title: string;
  lines: string[];
  moves: number;
  clock: { seconds: number; stop: number };
  assisted: string;
  theme: { inks: Record<string, string>; back: string; large: boolean };
  layout: Pile[];
  cards: Cards;
  pinned: Pinned;
  picks: boolean;
  steps: Cards[];
  past?: { moves: number; cards: Cards }[];
  legal: string[];
  best: string[];
  deal: [string, string][];
  can: Record<"undo" | "redo" | "hint" | "finish" | "giveup", boolean>;
  advised: boolean;
  hint: { move: string; turns: number } | null;
  offers: Offer[];
  share: Share | null;
  question?: Question;
  result: Result | null;
  reel?: GameReel;
  /** The id of the daily that was asked for, if that is won already. */
  won?: number;
}

/** For each column in which face-up cards cannot be lifted: the first row that can. */
export type Pinned = Record<string, number>;

export interface Result {
  scores: { name: string; time: string; moves: string }[];
  helps: string;
  offers: Offer[];
}

/** Something to see at one position of a reel. */
export interface Mark {
  ply: number;
  kind: "best" | "costly" | "played" | "mistake";
  label: string;
  heading: string;
  words: string;
  /** Moves, by their ink. */
  arrows: Record<string, string>;
  /** The pile and row of each card that proves the game lost. */
  lock?: [string, number][];
  asides: Reel[];
  offers: Offer[];
}

export interface Reel {
  name: string;
  words: string;
  /** The first has all the piles, and each other one those that have changed. */
  frames: { cards: Cards; pinned: Pinned; words: string }[];
  marks: Mark[];
  /** It starts by itself. */
  plays: boolean;
  /** These are the game's own moves, from its deal. */
  own?: boolean;
  won?: boolean;
  strip?: { outlook: string; chances: number; words: string }[];
  outlook?: string;
}

export interface GameReel extends Reel, Stamp {
  title: string;
  layout: Pile[];
}

export interface Setting {
  key: string;
  name: string;
  value: string;
  choices: Record<string, string>;
}
