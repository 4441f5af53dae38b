import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import type { Scene } from "../board/scene";
import type { Square } from "../engine/types";
import { game, type GameState } from "./game";
import { Squares } from "./Squares";

/** In CSS pixels: the least square that a finger can pick, and what a smaller one is enlarged to. */
const LEAST = 22;
const ENLARGED = 40;

/** An enlargement, about a point that is given as shares of the board's side. */
export interface Zoom {
  times: number;
  x: number;
  y: number;
}

interface Props {
  state: GameState;
  scene: Scene;
  zoom: Zoom | undefined;
  onZoom: (zoom: Zoom | undefined) => void;
}

/** Where squares are too small for a finger, one touch enlarges the board and the next one plays. */
export function Board({ state: { board, survey }, scene, zoom, onZoom }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const isTouch = useRef(false);
  useEffect(() => onZoom(undefined), [board]);

  function tap(square: Square, click?: MouseEvent): void {
    const { left, top, width } = box.current?.getBoundingClientRect() ?? new DOMRect();
    const side = width / board.size;
    // A screen reader's click, whose `detail` is 0, names its square exactly.
    if (zoom || !click?.detail || !isTouch.current || side >= LEAST) return game.tap(square);
    // Near an edge it is enlarged about the edge, which keeps the last squares in view.
    const share = (offset: number): number =>
      Math.max(0, Math.min(1, (offset / width) * 1.2 - 0.1));
    onZoom({
      times: ENLARGED / side,
      x: share(click.clientX - left),
      y: share(click.clientY - top),
    });
  }

  const { times, x, y } = zoom ?? { times: 1, x: 0, y: 0 };
  const beyond = [y, 1 - x, 1 - y, x].map((share) => `${(1 - times) * share * 100}%`);
  return (
    <div
      ref={box}
      class={zoom ? "board-box zoomed" : "board-box"}
      onPointerDown={({ pointerType }) => (isTouch.current = pointerType === "touch")}
    >
      <div class="lens" style={{ inset: beyond.join(" ") }}>
        <BoardCanvas scene={scene} labelled glide={140} />
        <Squares board={board} view={survey?.view} onTap={tap} />
      </div>
    </div>
  );
}
