import { bareScene, type Piece, type Scene } from "../board/scene";
import { same, upTo } from "../board/squares";
import { methodNamed } from "../engine/methods";
import type { Setup, Spec, Square, View } from "../engine/types";

interface Search extends Pick<Spec, "method" | "by"> {
  board: Pick<Setup, "size" | "blocked">;
}

/** What the board shows at one step of a search. */
export function searchScene({ board, method, by }: Search, view: View): Scene {
  const { action, verdict, refused } = view;
  const local = !methodNamed(method).exhaustive;
  const at = action && ("square" in action ? action.square : "to" in action ? action.to : null);
  const tried = action?.event === "reject" || action?.event === "remove";

  // Brute force sees no attack until its board is full, so none is drawn before.
  const noticed = local || !action ? view.attacks : [];
  const attacks = verdict?.event === "refuse" ? [verdict.queens] : noticed;
  const underAttack = new Set(attacks.flat().map(String));

  // One piece stands for each row (or file), so she glides along it from one try to the next.
  const keyOf = (square: Square): string => String(square[by === "row" ? 0 : 1]);
  const pieces = view.queens.map((square, index): Piece => {
    if (index < view.given) return { key: String(square), square, look: "given" };
    const look = underAttack.has(String(square)) ? "attacked" : "placed";
    const from = at && same(at, square) ? refused[0]?.[0] : undefined;
    return { key: keyOf(square), square, look, from };
  });
  if (at && tried) pieces.push({ key: keyOf(at), square: at, look: "ghost" });

  if (verdict?.event === "solution") return { ...bareScene(board), pieces, solved: true };

  // While squares are tried one by one, only the latest has its line.
  const refusals = action?.event === "reject" ? refused.slice(-1) : refused;
  const { row, column } = verdict?.event === "dead-end" ? verdict : {};
  const deadLine = (row ?? column) === undefined ? [] : upTo(board.size);
  return {
    ...bareScene(board),
    pieces,
    attacked: local ? [] : view.attacked,
    crossed: [
      ...refused.map(([square]) => square),
      ...deadLine.map((index): Square => [row ?? index, column ?? index]),
    ],
    lines: [
      ...attacks.map(([from, to]) => ({ from, to })),
      ...refusals.map(([to, from]) => ({ from, to, faint: refusals.length > 2 })),
    ],
    lit: action?.event === "move" ? [action.from] : [],
    focus: at ? { square: at, good: !tried } : undefined,
  };
}
