// What several screens are sent. Only the checker reads this file.

import type { Cards, Pile } from "../types.js";

export interface Picture {
  layout: Pile[];
  cards: Cards;
}

export interface Figure {
  label: string;
  value: string;
  note: string;
}

export interface Choices {
  value: string;
  choices: Record<string, string>;
}

export interface Streak {
  days: number;
  name: string;
  details: string[];
}

export interface Day {
  date: string;
  number: number;
  weekday: string;
  name: string;
  mark: "won" | "caught-up" | "frozen" | "missed" | "today" | "ahead";
  open: boolean;
  won: boolean;
}

export interface Daily {
  variant: string;
  name: string;
  picture: Picture;
  begun: boolean;
  won: boolean;
  /** The win, if it is among this table's games. */
  game: number | null;
}

export interface Ladder {
  variant: string;
  game: string;
  next: string;
  won: number;
  levels: number;
  detail: string;
}

export interface GameRow {
  id: number;
  outcome: "playing" | "open" | "won" | "lost" | "restarted";
  name: string;
  deal: string;
  state: string;
}
