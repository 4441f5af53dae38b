// The library decides what a step shows. This only says how each of its marks is drawn.

import type { Mark, Marks, Square } from "../engine/types";
import { bareScene, type Scene } from "./scene";

/** The part of a scene that each mark goes in. Queens are pieces, since they glide. */
const LAYERS: Record<Mark, "attacked" | "blocked" | "crossed" | "tried" | "lit" | undefined> = {
  safe: undefined,
  plain: undefined,
  attacked: "attacked",
  blocked: "blocked",
  refused: "crossed",
  tried: "tried",
  vacated: "lit",
  queen: undefined,
  given: undefined,
};

export function markAt({ size, squares }: Marks, [row, column]: Square): Mark | undefined {
  return squares[row * size + column];
}

export function hasQueen(marks: Marks, square: Square): boolean {
  const mark = markAt(marks, square);
  return mark === "queen" || mark === "given";
}

/** All of a scene but its pieces. */
export function markedScene(marks: Marks): Scene {
  const { size, squares, lines, focus, cut, isSolved } = marks;
  const scene = bareScene({ size, blocked: [] });
  squares.forEach((mark, at) => {
    const layer = LAYERS[mark];
    if (layer) scene[layer].push([Math.floor(at / size), at % size]);
  });
  return {
    ...scene,
    lines: lines.map(([from, to]) => ({
      from,
      to,
      faint: lines.length > 2 && !hasQueen(marks, to),
    })),
    focus: focus ? { square: focus, good: hasQueen(marks, focus) } : undefined,
    cut: cut ?? undefined,
    solved: isSolved,
  };
}
