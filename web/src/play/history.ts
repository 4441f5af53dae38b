// A position with those that came before it. It is stored, so its form is kept for ever.

import type { Setup } from "../engine/types";
import { boardFields, formatLink, Link } from "../state/link";
import { fieldsOf, itemsOf } from "../state/storage";

/** The oldest are forgotten past this many, which bounds the cost of saving after a tap. */
export const MOST_UNDOS = 500;

/** Positions as links, the latest last. */
export interface History {
  board: string;
  past: string[];
}

export function positionLink(board: Setup): string {
  return formatLink("play", boardFields(board));
}

export function position(link: string): Setup {
  return new Link(link).board();
}

export function storedHistory(stored: unknown): History | undefined {
  const { board, past } = fieldsOf(stored);
  if (typeof board !== "string") return undefined;
  return { board, past: itemsOf(past).filter((link) => typeof link === "string") };
}

/** Goes on to `next`, so that it can be undone. Going to the same position changes nothing. */
export function moved(history: History, next: Setup): History {
  const board = positionLink(next);
  if (board === history.board) return history;
  return { board, past: [...history.past, history.board].slice(-MOST_UNDOS) };
}

export function undone(history: History): History {
  const board = history.past.at(-1);
  return board === undefined ? history : { board, past: history.past.slice(0, -1) };
}

/** Our history, with the positions that only another tab has as its oldest. */
export function merged(ours: History, theirs: History): History {
  const known = new Set([...ours.past, ours.board]);
  const foreign = [...theirs.past, theirs.board].filter((link) => !known.has(link));
  const past = [...foreign.slice(-MOST_UNDOS / 2), ...ours.past.slice(-MOST_UNDOS / 2)];
  return foreign.length > 0 ? { ...ours, past } : ours;
}

/** The same queens and blocked squares on a board of another size, as far as they fit from a1. */
export function resized({ size: old, queens, blocked }: Setup, size: number): Setup {
  const kept = (squares: Setup["queens"]): Setup["queens"] =>
    squares
      .map(([row, column]): [number, number] => [row + size - old, column])
      .filter(([row, column]) => row >= 0 && column < size);
  return { size, queens: kept(queens), blocked: kept(blocked) };
}
