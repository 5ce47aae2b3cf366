// What the server sends. Only the checker reads this file.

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

export interface Board {
  game: number;
  revision: number;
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
}

export interface Game {
  id: string;
  name: string;
  about: string;
  offers: Offer[];
}

export interface Setting {
  key: string;
  name: string;
  value: string;
  choices: Record<string, string>;
}
