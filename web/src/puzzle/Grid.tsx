import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { columnLabel, rowLabel } from "../board/names";
import { QUEEN } from "../board/queen";
import { same, upTo } from "../board/squares";
import type { Square } from "../engine/types";
import { useWords } from "../words";
import { between, type Mark } from "./marks";
import type { Game } from "./saved";
import { session, type SessionState } from "./session";
import type { Clues } from "./types";

const TINTS = 13;
const CROSS = "M35 35l30 30m0-30l-30 30";

const KEYS: Record<string, Mark> = { q: "queen", x: "cross", delete: "empty", backspace: "empty" };
const STEPS: Record<string, Square> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/** The board of a puzzle, for fingers, the mouse, the keyboard and screen readers. */
export function Grid({ game, state }: { game: Game; state: SessionState }): JSX.Element {
  const { words, coords, name: nameOf } = useWords();
  const { clues } = game;
  const { size } = clues;
  const [cursor, setCursor] = useState<Square>([0, 0]);
  const clamp = (index: number): number => Math.max(0, Math.min(size - 1, index));
  const here: Square = [clamp(cursor[0]), clamp(cursor[1])];
  /** The pointer that is down, and the square that it was last on. */
  const finger = useRef<{ id: number; square: Square; dragging: boolean }>(undefined);
  const grid = useRef<HTMLDivElement>(null);

  function squareAt({ clientX, clientY }: MouseEvent): Square {
    const { left, top, width, height } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const index = (share: number): number => clamp(Math.floor(share * size));
    return [index((clientY - top) / height), index((clientX - left) / width)];
  }

  function focus([row, column]: Square): void {
    const cell = grid.current?.children[row]?.children[column];
    if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
  }

  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.button === 2) return session.toggle(squareAt(event), "queen");
    finger.current = { id: event.pointerId, square: squareAt(event), dragging: false };
    grid.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const [down, square] = [finger.current, squareAt(event)];
    if (down?.id !== event.pointerId || same(down.square, square)) return;
    session.stroke(between(down.square, square), down.dragging);
    finger.current = { ...down, square, dragging: true };
  }

  function onPointerUp(event: PointerEvent): void {
    const down = finger.current;
    if (down?.id !== event.pointerId) return;
    finger.current = undefined;
    if (!down.dragging && event.type === "pointerup") session.tap(down.square);
    setCursor(down.square);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const [step, mark] = [STEPS[key], KEYS[key]];
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    if (step) {
      const next: Square = [clamp(here[0] + step[0]), clamp(here[1] + step[1])];
      if (event.shiftKey) session.crossOut(between(here, next));
      focus(next);
    } else if (key === "z") {
      session.undo();
    } else if (!mark && ![" ", "enter", "h"].includes(key)) {
      return;
    } else if (!event.repeat) {
      if (mark) session.toggle(here, mark);
      else if (key === "h") void session.hint();
      else session.tap(here);
    }
    event.preventDefault();
  }

  const walls = useMemo(() => wallsOf(clues), [clues]);
  const looks = looksOf(game, state);
  const cell = (square: Square): JSX.Element => {
    const [row, column] = square;
    const look = looks.get(String(square)) ?? [];
    const letter = clues.regions[row]?.[column];
    const isFirst =
      letter !== clues.regions[row - 1]?.[column] && letter !== clues.regions[row]?.[column - 1];
    const shade = letter
      ? `tint-${(letter.charCodeAt(0) - 65) % TINTS}`
      : `shade-${(size - row + column) % 2}`;
    const said = SAID.find((name) => look.includes(name)) ?? "empty";
    const label = [
      nameOf(square, size),
      letter && words.puzzle.region(letter),
      words.puzzle.square[said],
    ];
    const hasQueen = ["queen", "given", "to-queen"].some((name) => look.includes(name));
    const hasCross = ["cross", "blocked", "to-cross"].some((name) => look.includes(name));
    return (
      <div
        role="gridcell"
        class={["cell", shade, ...look.map((name) => `is-${name}`)].join(" ")}
        style={{ "--order": row }}
        tabIndex={same(square, here) ? 0 : -1}
        aria-label={label.filter(Boolean).join(", ")}
        aria-readonly={look.includes("given") || look.includes("blocked")}
        onFocus={() => setCursor(square)}
        // A screen reader clicks with no pointer before it.
        onClick={(event) => event.detail === 0 && session.tap(square)}
      >
        {letter && (isFirst || state.options.letters) && <b aria-hidden="true">{letter}</b>}
        {(hasQueen || hasCross) && (
          <svg
            key={String(hasQueen)}
            class={hasQueen ? "queen" : "cross"}
            viewBox="0 0 100 100"
            aria-hidden="true"
          >
            <path d={hasQueen ? QUEEN : CROSS} />
          </svg>
        )}
      </div>
    );
  };

  const mood = game.solved ? "puzzle-solved" : state.hint?.lit.length ? "puzzle-hinted" : "";
  return (
    <div class={`puzzle ${mood}`} style={{ "--size": size }}>
      <div class="puzzle-ranks" aria-hidden="true">
        {upTo(size).map((row) => (
          <span>{rowLabel(row, size, coords)}</span>
        ))}
      </div>
      <div class="puzzle-field">
        <div
          ref={grid}
          class="puzzle-grid"
          role="grid"
          aria-label={words.puzzle.board}
          onKeyDown={onKeyDown}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
          onPointerCancel={onPointerUp}
          // Else Chromium takes a quick drag for a fling, and the next tap for stopping it.
          onTouchMove={(event) => event.touches.length === 1 && event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          {upTo(size).map((row) => (
            <div role="row">{upTo(size).map((column) => cell([row, column]))}</div>
          ))}
        </div>
        <svg class="puzzle-walls" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
          <path d={walls} />
        </svg>
      </div>
      <div class="puzzle-files" aria-hidden="true">
        {upTo(size).map((column) => (
          <span>{columnLabel(column, coords)}</span>
        ))}
      </div>
    </div>
  );
}

/** The looks that a screen reader is told of, the most telling first. */
const SAID = ["blocked", "given", "wrong", "queen", "cross", "ruledOut"] as const;

/** For each square, all that is to be shown on it. */
function looksOf({ clues, marks }: Game, state: SessionState): Map<string, string[]> {
  const { judgement, hint, mistake, options } = state;
  const layers: Record<string, Square[] | undefined> = {
    blocked: clues.blocked,
    given: clues.queens,
    queen: marks.queens,
    cross: marks.crosses,
    // A hint counts on these squares being out, so it shows them.
    ruledOut: options.autoCross || hint ? judgement?.ruledOut : [],
    wrong: [...(judgement?.clashing ?? []), ...(mistake?.takeBack ?? [])],
    lit: hint ? [...hint.lit, ...hint.because, ...hint.crosses, ...hint.takeBack] : [],
    because: hint?.because,
    "to-queen": hint?.queens,
    "to-cross": hint?.crosses,
    "to-clear": hint?.takeBack,
  };
  const looks = new Map<string, string[]>();
  for (const [name, squares = []] of Object.entries(layers)) {
    for (const key of squares.map(String)) looks.set(key, [...(looks.get(key) ?? []), name]);
  }
  return looks;
}

/** The edge of the board and the lines between regions, as a path. */
function wallsOf({ size, regions }: Clues): string {
  const walls = regions.flatMap((letters, row) =>
    [...letters].flatMap((letter, column) => [
      row > 0 && letter !== regions[row - 1]?.[column] ? `M${column} ${row}h1` : "",
      column > 0 && letter !== letters[column - 1] ? `M${column} ${row}v1` : "",
    ]),
  );
  return `M0 0H${size}V${size}H0Z${walls.join("")}`;
}
