// Squares as people name them: a1 at the bottom left, and files that go on after z as aa, ab.

import type { Square } from "../engine/types";

export const MAX_SIZE = 32;

export function fileName(column: number): string {
  const letter = String.fromCharCode(97 + (column % 26));
  return column < 26 ? letter : fileName(Math.floor(column / 26) - 1) + letter;
}

export function squareName([row, column]: Square, size: number): string {
  return `${fileName(column)}${size - row}`;
}

/** The square of this name, if the board has one. */
export function namedSquare(name: string, size: number): Square | undefined {
  const [, file, rank] = /^([a-z]+)([1-9]\d*)$/.exec(name.toLowerCase()) ?? [];
  const column = upTo(size).findIndex((column) => fileName(column) === file);
  const row = size - Number(rank);
  return column >= 0 && row >= 0 && row < size ? [row, column] : undefined;
}

export function same(one: Square, other: Square): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function holds(squares: Square[], square: Square): boolean {
  return squares.some((other) => same(other, square));
}

export function without(squares: Square[], square: Square): Square[] {
  return squares.filter((other) => !same(other, square));
}

/** 0, 1, … count − 1. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
