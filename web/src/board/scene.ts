// What a board shows. Every screen and every export describes its board this way.

import type { Moves, Setup, Square } from "../engine/types";

export interface Piece {
  /** A piece that keeps its key from one scene to the next glides between them. */
  key: string;
  square: Square;
  /** Where she glides in from, if she is new. */
  from?: Square | undefined;
  /** A ghost is only being tried, has been taken back, or is a hint. */
  look: "placed" | "given" | "attacked" | "ghost";
}

export interface Scene {
  size: number;
  pieces: Piece[];
  blocked: Square[];
  /** Squares that a queen attacks. */
  attacked: Square[];
  /** Squares that were refused or are in the way. */
  crossed: Square[];
  /** Squares that were tried and given up. */
  tried: Square[];
  /** Lines of attack, each from a queen. They are faint where many would crowd the board. */
  lines: { from: Square; to: Square; faint?: boolean }[];
  /** Squares to tint: where a queen moved from, or what a hint speaks of. */
  lit: Square[];
  /** The square to look at. */
  focus: { square: Square; good: boolean } | undefined;
  /** The corners between which a genetic algorithm's child was cut. */
  cut?: [Square, Square];
  /** The attacking pairs that each move of a local search would leave. */
  moves?: Pick<Moves, "after" | "best">;
  solved: boolean;
}

export function bareScene({ size, blocked }: Pick<Setup, "size" | "blocked">): Scene {
  const marks = { attacked: [], crossed: [], tried: [], lines: [], lit: [], focus: undefined };
  return { size, blocked, pieces: [], solved: false, ...marks };
}
