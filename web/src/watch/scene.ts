import { hasQueen, markAt, markedScene } from "../board/marks";
import type { Piece, Scene } from "../board/scene";
import { same } from "../board/squares";
import type { By, Frame, Square, View } from "../engine/types";
import { oneOf } from "../state/choices";

/** Whether a local search shows on each square what a move there would leave. */
export const showsMoves = oneOf("moves", [true, false]);

/** What the board shows at one step of a search. */
export function searchScene({ marks, queens, firstRefused }: View, by: By): Scene {
  const { focus } = marks;
  const pairs = marks.lines.filter((ends) => ends.every((end) => hasQueen(marks, end)));
  const underAttack = new Set(pairs.flat().map(String));

  // One piece stands for each row (or file), so she glides along it from one try to the next.
  const keyOf = (square: Square): string => String(square[by === "row" ? 0 : 1]);
  const pieces = queens.map((square): Piece => {
    if (markAt(marks, square) === "given") return { key: String(square), square, look: "given" };
    const look = underAttack.has(String(square)) ? "attacked" : "placed";
    const from = focus && firstRefused && same(focus, square) ? firstRefused : undefined;
    return { key: keyOf(square), square, look, from };
  });
  if (focus && !queens.some((queen) => keyOf(queen) === keyOf(focus))) {
    pieces.push({ key: keyOf(focus), square: focus, look: "ghost" });
  }
  return { ...markedScene(marks), pieces };
}

/** The same, with the table of a local search's moves if the viewer wants it. */
export function frameScene({ view, local }: Frame, by: By): Scene {
  const moves = showsMoves.state.value ? (local?.moves ?? undefined) : undefined;
  return { ...searchScene(view, by), moves };
}
