import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { markAt } from "../board/marks";
import { MARGIN } from "../board/paint";
import { holds, upTo } from "../board/squares";
import type { Setup, Square, View } from "../engine/types";
import { useWords } from "../words";

interface Props {
  board: Setup;
  view: View | undefined;
  onTap: (square: Square, click?: MouseEvent) => void;
}

/** An invisible grid over the canvas, for fingers, the keyboard and screen readers. */
export function Squares({ board, view, onTap }: Props): JSX.Element {
  const { words, coords, name } = useWords();
  const { size } = board;
  const [cursor, setCursor] = useState<Square>([0, 0]);
  const clamp = (index: number): number => Math.max(0, Math.min(size - 1, index));
  const [row, column] = [clamp(cursor[0]), clamp(cursor[1])];

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    // Alt with an arrow is the browser's Back.
    if (event.altKey || event.ctrlKey || event.metaKey) return;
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
      if (!event.repeat) onTap([row, column]);
    } else {
      return;
    }
    event.preventDefault();
  }

  const latestTap = useRef(onTap);
  latestTap.current = onTap;
  const rows = useMemo(() => {
    const { square: states, underAttack } = words.play;
    const attackers = view?.attacks.flat() ?? [];
    const stateOf = (square: Square): string => {
      if (holds(board.queens, square)) return holds(attackers, square) ? underAttack : states.queen;
      if (holds(board.blocked, square)) return states.blocked;
      const mark = view && markAt(view.marks, square);
      return mark === "attacked" || mark === "plain" ? states.attacked : states.safe;
    };
    const cell = (square: Square): JSX.Element => (
      <div
        role="gridcell"
        tabIndex={square[0] === row && square[1] === column ? 0 : -1}
        aria-label={`${name(square, size)}, ${stateOf(square)}`}
        onFocus={() => setCursor(square)}
        onClick={(click) => latestTap.current(square, click)}
      />
    );
    return upTo(size).map((y) => <div role="row">{upTo(size).map((x) => cell([y, x]))}</div>);
  }, [board, view, words, coords, row, column]);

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
