import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MARGIN } from "../board/paint";
import { squareName, upTo } from "../board/squares";
import type { Setup, Square, View } from "../engine/types";
import { useWords } from "../words";

interface Props {
  board: Setup;
  view: View | undefined;
  onTap: (square: Square) => void;
}

/** An invisible grid over the canvas, for fingers, the keyboard and screen readers. */
export function Squares({ board, view, onTap }: Props): JSX.Element {
  const { words } = useWords();
  const { size } = board;
  const [cursor, setCursor] = useState<Square>([0, 0]);
  const clamp = (index: number): number => Math.max(0, Math.min(size - 1, index));
  const [row, column] = [clamp(cursor[0]), clamp(cursor[1])];

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const moves: Record<string, Square> = {
      ArrowUp: [clamp(row - 1), column],
      ArrowDown: [clamp(row + 1), column],
      ArrowLeft: [row, clamp(column - 1)],
      ArrowRight: [row, clamp(column + 1)],
      Home: [row, 0],
      End: [row, size - 1],
    };
    const move = moves[event.key];
    if (move) {
      const cell = event.currentTarget.children[move[0]]?.children[move[1]];
      if (cell instanceof HTMLElement) cell.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      onTap([row, column]);
    } else {
      return;
    }
    event.preventDefault();
  }

  const rows = useMemo(() => {
    const states = new Map<string, string>();
    const mark = (squares: Square[], state: string): void => {
      for (const square of squares) states.set(String(square), state);
    };
    mark(view?.attacked ?? [], words.play.square.attacked);
    mark(board.blocked, words.play.square.blocked);
    mark(board.queens, words.play.square.queen);
    mark(view?.attacks.flat() ?? [], words.play.underAttack);
    const cell = (square: Square): JSX.Element => (
      <div
        role="gridcell"
        tabIndex={square[0] === row && square[1] === column ? 0 : -1}
        aria-label={`${squareName(square, size)}, ${states.get(String(square)) ?? words.play.square.safe}`}
        onFocus={() => setCursor(square)}
        onClick={() => onTap(square)}
      />
    );
    return upTo(size).map((y) => <div role="row">{upTo(size).map((x) => cell([y, x]))}</div>);
  }, [board, view, words, row, column]);

  const inset = `0 0 ${MARGIN * 100}% ${MARGIN * 100}%`;
  return (
    <div
      class="squares"
      role="grid"
      aria-label={words.play.board}
      style={{ inset }}
      onKeyDown={onKeyDown}
    >
      {rows}
    </div>
  );
}
