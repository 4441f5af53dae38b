// What the app keeps of puzzles on this device. It is a stored format: a field never changes its
// meaning within a version.

import { fieldsOf, itemsOf, Saved } from "../state/storage";
import type { Day } from "./daily";
import {
  type Clues,
  DIFFICULTIES,
  KINDS,
  type Marks,
  type Order,
  type Rated,
  SIZES,
} from "./types";

export interface Game extends Rated {
  /** If it is a daily puzzle. */
  day?: Day;
  marks: Marks;
  /** The earlier marks, the latest last. */
  past: Marks[];
  seconds: number;
  hints: number;
  solved: boolean;
  /** Whether it was solved before, so that its time is no record. */
  replay?: boolean;
}

export interface Result extends Pick<Game, "difficulty" | "day" | "seconds" | "hints"> {
  kind: Order["kind"];
  size: number;
}

export interface Options {
  showMistakes: boolean;
  autoCross: boolean;
  letters: boolean;
}

export interface Kept {
  /** The one that was played last comes first. */
  games: Game[];
  results: Result[];
  /** The choices for the next new puzzle. */
  order: Order;
  options: Options;
}

const MOST_GAMES = 50;
/** Undo is kept for the latest games only, since it takes most of the room. */
const GAMES_WITH_UNDO = 4;
const MOST_UNDO = 200;

const record = new Saved("puzzles", sound);
let kept = sound(undefined);

/** What is sound in a stored record, with the usual choices for the rest. */
function sound(stored: unknown): Kept {
  const { games, results, order, options } = fieldsOf(stored);
  const [{ kind, size, difficulty }, chosen] = [fieldsOf(order), fieldsOf(options)];
  return {
    games: itemsOf(games).filter(isGame),
    results: itemsOf(results).filter(isResult),
    order: {
      kind: KINDS.find((known) => known === kind) ?? "regions",
      size: SIZES.find((known) => known === size) ?? 8,
      difficulty: DIFFICULTIES.find((known) => known === difficulty) ?? "medium",
    },
    options: {
      showMistakes: chosen.showMistakes === true,
      autoCross: chosen.autoCross !== false,
      letters: chosen.letters === true,
    },
  };
}

function isGame(stored: unknown): stored is Game {
  const { clues, marks, past, seconds } = fieldsOf(stored);
  const [given, own] = [fieldsOf(clues), fieldsOf(marks)];
  const lists = [given.queens, given.blocked, given.regions, own.queens, own.crosses, past];
  return lists.every(Array.isArray) && typeof seconds === "number";
}

function isResult(stored: unknown): stored is Result {
  const { kind, seconds } = fieldsOf(stored);
  return KINDS.some((known) => known === kind) && typeof seconds === "number";
}

export function recall(): Kept {
  return (kept = record.loadIfChanged() ?? kept);
}

/** Changes what is stored now, so that two open pages do not undo each other's work. */
export function keep(change: (kept: Kept) => Partial<Kept>): Kept {
  kept = { ...recall(), ...change(kept) };
  record.save(kept);
  return kept;
}

export function isSame(one: Clues, other: Clues): boolean {
  const text = ({ size, queens, blocked, regions }: Clues): string =>
    JSON.stringify([size, queens, blocked, regions]);
  return text(one) === text(other);
}

export function isBegun({ marks, past }: Game): boolean {
  return marks.queens.length + marks.crosses.length + past.length > 0;
}

/** The games with this one first. Those that were only looked at are let go. */
export function withGame(games: Game[], game: Game): Game[] {
  const others = games.filter((other) => isBegun(other) && !isSame(other.clues, game.clues));
  while (others.length >= MOST_GAMES) {
    others.splice(
      others.findLastIndex((other) => other.solved),
      1,
    );
  }
  return [game, ...others].map((game, index) => ({
    ...game,
    past: index < GAMES_WITH_UNDO ? game.past.slice(-MOST_UNDO) : [],
  }));
}

/** The least time with no hint for such a puzzle. Infinity if there is none. */
export function best(
  results: Result[],
  like: Pick<Result, "kind" | "size" | "difficulty">,
): number {
  const rivals = results.filter(
    ({ kind, size, difficulty, hints }) =>
      kind === like.kind && size === like.size && difficulty === like.difficulty && hints === 0,
  );
  return rivals.reduce((least, { seconds }) => Math.min(least, seconds), Infinity);
}
