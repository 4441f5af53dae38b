import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { columnLabel, legible, rowLabel } from "../board/names";
import { upTo } from "../board/squares";
import type { Branch, Spec, Square } from "../engine/types";
import { Card } from "../ui/controls";
import { useSize } from "../ui/useSize";
import { useWords } from "../words";
import { type Moment, player } from "./player";

const WIDTH = 320;
/** Room at the left for the names of the levels, and at the top for the root. */
const LEFT = 22;
const TOP = 8;

const OUTCOMES = ["current", "refused", "dead", "fruitful"] as const;

/** The current line of the search, with every branch that has been tried beside it. */
export function Tree({ moment }: { moment: Moment }): JSX.Element {
  const { words } = useWords();
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(element);
  return (
    <Card name="tree" title={words.watch.tree} action={<p class="note">{words.watch.treeNote}</p>}>
      <div class="tree-box">
        <div ref={element} class="tree-room" />
        <Drawing
          spec={moment.spec}
          levels={moment.frame.tree}
          room={(height / width) * WIDTH || 0}
        />
      </div>
      <ul class="legend" aria-hidden="true">
        {OUTCOMES.map((outcome) => (
          <li>
            <svg viewBox="-1.3 -1.3 2.6 2.6" class={`node-${outcome}`}>
              <Mark outcome={outcome} />
            </svg>
            {words.watch.node[outcome]}
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** A node's shape, with a radius of 1. */
function Mark({ outcome }: { outcome: Branch["outcome"] }): JSX.Element {
  const ring = "M0-1A1 1 0 0 0 0 1 1 1 0 0 0 0-1Z";
  const shapes = {
    current: ring,
    refused: "M-.36-.36l.72.72m0-.72-.72.72",
    dead: `${ring}M-.45 0h.9`,
    fruitful: "M0-1.15 1.15 0 0 1.15-1.15 0Z",
  };
  return <path class="mark" d={shapes[outcome]} />;
}

interface Layout {
  x: (square: Square) => number;
  y: (depth: number) => number;
  /** The distance between neighbours, and between levels. */
  pitch: number;
  drop: number;
  radius: number;
}

/** A node stands where its square does along its row (or file), so the tree echoes the board. */
function layout({ board: { size }, by }: Spec, room: number): Layout {
  const pitch = (WIDTH - LEFT) / size;
  const drop = Math.max(size > 12 ? 10 : 13, Math.min(40, (room - TOP) / (size + 0.5)));
  return {
    x: ([row, column]) => LEFT + ((by === "row" ? column : size - 1 - row) + 0.5) * pitch,
    y: (depth) => TOP + (depth + 1) * drop,
    pitch,
    drop,
    radius: Math.min(pitch * 0.42, drop * 0.36, 11),
  };
}

interface DrawingProps {
  spec: Spec;
  levels: Branch[][];
  /** The height that it should keep to, in its own units. */
  room: number;
}

function Drawing({ spec, levels, room }: DrawingProps): JSX.Element {
  const { words } = useWords();
  const { size, queens } = spec.board;
  const [focused, setFocused] = useState<number>();

  const { x, y, drop, radius } = layout(spec, room);
  const root = LEFT + (WIDTH - LEFT) / 2;

  const edges = (lit: boolean): string =>
    levels
      .flatMap((level, depth) => {
        const parent = levels[depth - 1]?.at(-1);
        const [fromX, fromY, toY] = [parent ? x(parent.square) : root, y(depth - 1), y(depth)];
        const bend = (fromY + toY) / 2;
        return level
          .filter(({ outcome }) => (outcome === "current") === lit)
          .map(({ square, outcome }) => {
            const end = toY - (outcome === "refused" ? radius * 0.7 : 0);
            return `M${fromX} ${fromY}C${fromX} ${bend} ${x(square)} ${bend} ${x(square)} ${end}`;
          });
      })
      .join("");

  // The tree is one stop for Tab. The arrows walk its nodes in the order they were tried.
  const nodes = levels.flat();
  const stop = nodes.find((node) => node.tried === focused) ?? nodes[0];
  function onKeyDown(event: KeyboardEvent & { currentTarget: SVGElement }): void {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!stop || (!way && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    const all = event.currentTarget.querySelectorAll<SVGElement>("[role=button]");
    if (way) all[nodes.indexOf(stop) + way]?.focus();
    else void player.go({ try: stop.tried });
  }

  const depths = Math.max(1, size - queens.length);
  const height = y(depths - 1) + drop / 2;
  const guides = upTo(depths)
    .slice(levels.length)
    .map((depth) => `M${LEFT} ${y(depth)}H${WIDTH}`);
  return (
    <svg
      class="tree"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="group"
      aria-label={words.watch.tree}
      onKeyDown={onKeyDown}
    >
      <path class="guides" d={guides.join("")} />
      <path class="edges" d={edges(false)} />
      <path class="edges-lit" d={edges(true)} stroke-width={Math.max(1.2, radius / 4)} />
      <circle class="root" cx={root} cy={TOP} r={3.5} />
      {levels.map((level, depth) => (
        <Level
          spec={spec}
          level={level}
          depth={depth}
          room={room}
          isDeepest={depth === levels.length - 1}
          stop={stop && level.includes(stop) ? stop.tried : undefined}
          onFocus={setFocused}
        />
      ))}
    </svg>
  );
}

interface LevelProps {
  spec: Spec;
  level: Branch[];
  depth: number;
  room: number;
  isDeepest: boolean;
  /** The node that Tab stops at, if it is on this level. */
  stop: number | undefined;
  onFocus: (tried: number) => void;
}

function Level({ spec, level, depth, room, isDeepest, stop, onFocus }: LevelProps): JSX.Element {
  const { words, coords, name } = useWords();
  const { size } = spec.board;
  const last = level.at(-1);
  // A level changes only at its end, and most levels not at all, so few are drawn again.
  return useMemo(() => {
    const { x, y, pitch, drop, radius } = layout(spec, room);
    const [row = 0, column = 0] = last?.square ?? [];
    return (
      <g aria-current={isDeepest ? "step" : undefined}>
        <text class="level" y={y(depth)} font-size={Math.min(11, drop * 0.85)} aria-hidden="true">
          {spec.by === "row" ? rowLabel(row, size, coords) : columnLabel(column, coords)}
        </text>
        {level.map(({ square, outcome, tried }) => (
          <g
            class={`node node-${outcome}`}
            transform={`translate(${x(square)} ${y(depth)}) scale(${radius})`}
            role="button"
            tabindex={tried === stop ? 0 : -1}
            aria-label={`${name(square, size)}, ${words.watch.node[outcome]}`}
            onFocus={() => onFocus(tried)}
            onClick={() => void player.go({ try: tried })}
          >
            <circle class="reach" r={Math.min(pitch, drop) / 2 / radius} />
            <Mark outcome={outcome} />
            {outcome === "current" && radius > 8 && (
              <text>{legible(name(square, size)).replace(/[()]/g, "")}</text>
            )}
          </g>
        ))}
      </g>
    );
  }, [spec, words, coords, room, isDeepest, stop, level.length, last?.tried, last?.outcome]);
}
