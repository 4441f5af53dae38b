// What a player has put on a puzzle, and what each gesture makes of it.

import { holds, without } from "../board/squares";
import type { Square } from "../engine/types";
import type { Clues, Hint, Kind, Marks } from "./types";

export type Mark = "empty" | "cross" | "queen";

export const NO_MARKS: Marks = { queens: [], crosses: [] };

/** What a tap makes of each mark. */
export const NEXT: Record<Mark, Mark> = { empty: "cross", cross: "queen", queen: "empty" };

export function kindOf(clues: Clues): Kind {
  return clues.regions.length > 0 ? "regions" : "classic";
}

export function isLocked(clues: Clues, square: Square): boolean {
  return holds(clues.queens, square) || holds(clues.blocked, square);
}

export function markAt({ queens, crosses }: Marks, square: Square): Mark {
  if (holds(queens, square)) return "queen";
  return holds(crosses, square) ? "cross" : "empty";
}

export function withMark(marks: Marks, square: Square, mark: Mark): Marks {
  const [queens, crosses] = [without(marks.queens, square), without(marks.crosses, square)];
  if (mark !== "empty") (mark === "queen" ? queens : crosses).push(square);
  return { queens, crosses };
}

export function withHint(marks: Marks, hint: Hint): Marks {
  const put = (before: Marks, squares: Square[], mark: Mark): Marks =>
    squares.reduce((marks, square) => withMark(marks, square, mark), before);
  return put(put(put(marks, hint.takeBack, "empty"), hint.crosses, "cross"), hint.queens, "queen");
}

/** The squares on the way from one to another, both included: a quick finger skips some. */
export function between([row, column]: Square, [toRow, toColumn]: Square): Square[] {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toColumn - column));
  const along = (from: number, to: number, step: number): number =>
    from + Math.round(((to - from) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => [
    along(row, toRow, step),
    along(column, toColumn, step),
  ]);
}
