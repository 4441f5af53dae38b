// What passes between the page and the puzzles' worker.

import type {
  Clues,
  Difficulty,
  Judgement,
  Kind,
  PlayerMarks as Marks,
  PuzzleHint as Hint,
  Rated,
} from "../engine/types";

export type { Clues, Difficulty, Hint, Judgement, Kind, Marks, Rated };

export const KINDS: Kind[] = ["regions", "classic"];
export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
export const SIZES = [5, 6, 7, 8, 9, 10, 11, 12];

/** What to make. */
export interface Order {
  kind: Kind;
  size: number;
  difficulty: Difficulty;
}

export interface PuzzleCalls {
  make: (order: Order, seed: number) => Rated;
  rate: (clues: Clues) => Rated;
  open: (text: string) => Rated;
  judge: (clues: Clues, marks: Marks) => Judgement;
  /** Null if the time ran out. */
  hint: (clues: Clues, marks: Marks) => Hint | null;
}
