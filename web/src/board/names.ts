// What the viewer reads for a row, a column or a square. Links always use chess names.

import type { Coords, Square } from "../engine/types";
import { fileName, squareName } from "./squares";

/** Writes file l as ℓ, which cannot be taken for 1 or I. */
export function legible(text: string): string {
  return text.replace(/\bl(?![a-z])/g, "ℓ");
}

export function rowLabel(row: number, size: number, coords: Coords): string {
  return String(coords === "chess" ? size - row : row + Number(coords));
}

export function columnLabel(column: number, coords: Coords): string {
  return coords === "chess" ? legible(fileName(column)) : String(column + Number(coords));
}

/** `b4`, or `(4,1)` with the row first. */
export function squareLabel(square: Square, size: number, coords: Coords): string {
  if (coords === "chess") return squareName(square, size);
  return `(${rowLabel(square[0], size, coords)},${columnLabel(square[1], coords)})`;
}
