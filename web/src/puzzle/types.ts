// What passes between the page and the puzzles' worker.

import type { Coords, Setup, Square, Text } from "../engine/types";

export const KINDS = ["regions", "classic"] as const;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export const SIZES = [5, 6, 7, 8, 9, 10, 11, 12];

export type Kind = (typeof KINDS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What to make. */
export interface Order {
  kind: Kind;
  size: number;
  difficulty: Difficulty;
}

export interface Clues extends Setup {
  /** A string of letters for each row. Empty in a classic puzzle. */
  regions: string[];
}

export interface Rated {
  clues: Clues;
  /** Null if it needs a guess. */
  difficulty: Difficulty | null;
  /** Counted up to 2. Null if the time ran out. */
  solutions: number | null;
}

/** The player's own: no clue is among them. */
export interface Marks {
  queens: Square[];
  crosses: Square[];
}

export interface Judgement {
  ruledOut: Square[];
  clashing: Square[];
  clash: Text | null;
  solved: boolean;
}

/** Taking it means adding its queens and crosses, and clearing the squares of `takeBack`. */
export interface Hint extends Marks {
  rung: "last-square" | "confined" | "would-empty" | "pigeonhole" | "chain" | null;
  text: Text;
  lit: Square[];
  because: Square[];
  takeBack: Square[];
}

export interface PuzzleCalls {
  make: (order: Order, seed: number) => Rated;
  rate: (clues: Clues) => Rated;
  open: (text: string) => Rated;
  judge: (clues: Clues, marks: Marks, coords: Coords) => Judgement;
  hint: (clues: Clues, marks: Marks, coords: Coords) => Hint | undefined;
}
