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
  note?: string;
  /** A replay, as a picture's address. */
  film?: string;
}

export interface Setting {
  key: string;
  name: string;
  value: string;
  choices: Record<string, string>;
}
