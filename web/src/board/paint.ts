// Paints a scene. No mark differs from another by its colour alone.

import type { Coords, Square } from "../engine/types";
import { columnLabel, rowLabel } from "./names";
import { FONT, type Palette } from "./palette";
import { QUEEN } from "./queen";
import type { Piece, Scene } from "./scene";
import { same } from "./squares";

type Context = CanvasRenderingContext2D;

/** A piece where she is just now, perhaps between squares. */
export interface Sprite {
  row: number;
  column: number;
  opacity: number;
  look: Piece["look"];
}

export interface Canvas {
  context: Context;
  palette: Palette;
  /** The side of the picture, in the context's pixels. */
  side: number;
  /** How to name rows and columns, in a margin. Without it there is no margin. */
  coords: Coords | undefined;
}

/** The share of a labelled picture's side that its margin takes, on the left and below. */
export const MARGIN = 0.06;

/** Past this size a queen is too small to find by her shape, so she stands on a solid tile. */
const CROWDED = 16;

const queen = new Path2D(QUEEN);

export function atRest({ square: [row, column], look }: Piece): Sprite {
  return { row, column, look, opacity: look === "ghost" ? 0.34 : 1 };
}

export function paint(canvas: Canvas, scene: Scene, sprites = scene.pieces.map(atRest)): void {
  const { context, palette, side, coords } = canvas;
  const margin = coords ? Math.round(side * MARGIN) : 0;
  const cell = (side - margin) / scene.size;
  if (coords) paintLabels(canvas, scene.size, margin, coords);

  context.save();
  context.translate(margin, 0);
  paintSquares(canvas, scene, cell);
  // From here on, a square's side is 1.
  context.scale(cell, cell);
  context.lineCap = "round";
  // Strokes thicken as squares shrink, so that they still show on a large board.
  const stroke = Math.max(0.05, scene.size * 0.005);
  paintMarks(context, palette, scene, stroke);
  paintLines(context, palette, scene, stroke);
  paintMoves(context, palette, scene);
  for (const sprite of sprites) paintQueen(context, palette, sprite, scene);
  paintPointers(context, palette, scene, stroke);
  context.restore();
}

function paintLabels(canvas: Canvas, size: number, margin: number, coords: Coords): void {
  const { context, palette, side } = canvas;
  const cell = (side - margin) / size;
  const height = margin * (size > 9 ? 0.62 : 0.76);
  const every = Math.max(1, Math.ceil((height * 1.35) / cell));
  context.font = `500 ${height}px ${FONT}`;
  context.fillStyle = palette.muted;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let index = 0; index < size; index += every) {
    // Labels start from the corner that is counted from.
    const row = coords === "chess" ? size - 1 - index : index;
    context.fillText(
      columnLabel(index, coords),
      margin + (index + 0.5) * cell,
      side - margin * 0.42,
    );
    context.fillText(rowLabel(row, size, coords), margin * 0.42, (row + 0.5) * cell);
  }
}

const patterns = new Map<string, HTMLCanvasElement>();

/** An empty board at one pixel a square, made once. */
function chequers(size: number, { lightSquare, darkSquare }: Palette): HTMLCanvasElement {
  const key = `${size} ${darkSquare}`;
  const kept = patterns.get(key);
  if (kept) return kept;
  const pattern = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = pattern.getContext("2d");
  for (let at = 0; context && at < size * size; at++) {
    const [row, column] = [Math.floor(at / size), at % size];
    // a1 is dark.
    context.fillStyle = (size - row + column) % 2 === 1 ? darkSquare : lightSquare;
    context.fillRect(column, row, 1, 1);
  }
  patterns.set(key, pattern);
  return pattern;
}

/** Edges fall on whole pixels, so that no seam shows between squares. */
function paintSquares({ context, palette }: Canvas, scene: Scene, cell: number): void {
  const edge = (index: number): number => Math.round(index * cell);
  const fill = (squares: Square[], colour: string): void => {
    context.fillStyle = colour;
    for (const [row, column] of squares) {
      const [x, y] = [edge(column), edge(row)];
      context.fillRect(x, y, edge(column + 1) - x, edge(row + 1) - y);
    }
  };
  const side = edge(scene.size);
  context.imageSmoothingEnabled = false;
  context.drawImage(chequers(scene.size, palette), 0, 0, side, side);
  fill(scene.lit, palette.lit);
  fill(scene.crossed, palette.badWash);
  fill(scene.blocked, palette.blocked);

  // Covering the corners is much cheaper than clipping every stroke.
  context.beginPath();
  context.rect(0, 0, side, side);
  context.roundRect(0, 0, side, side, Math.min(side * 0.022, cell * 0.25));
  context.fillStyle = palette.paper;
  context.fill("evenodd");
}

function paintMarks(context: Context, palette: Palette, scene: Scene, stroke: number): void {
  const place = ([row, column]: Square): number => row * scene.size + column;
  const crossed = new Set(scene.crossed.map(place));
  context.fillStyle = palette.dot;
  for (const square of scene.attacked) {
    if (crossed.has(place(square))) continue;
    // A dot this small looks the same square as round, and a thousand are far cheaper to paint.
    if (scene.size > CROWDED) context.fillRect(square[1] + 0.42, square[0] + 0.42, 0.16, 0.16);
    else tile(context, square, 0.435, 0.065).fill();
  }

  context.lineWidth = 0.05;
  context.strokeStyle = palette.hatch;
  for (const [y, x] of scene.blocked) {
    segment(context, x + 0.15, y + 0.85, x + 0.85, y + 0.15);
    segment(context, x + 0.15, y + 0.5, x + 0.5, y + 0.15);
    segment(context, x + 0.5, y + 0.85, x + 0.85, y + 0.5);
  }

  context.lineWidth = stroke;
  context.strokeStyle = palette.bad;
  for (const [y, x] of scene.crossed) {
    if (scene.pieces.some(({ square }) => same(square, [y, x]))) continue;
    segment(context, x + 0.35, y + 0.35, x + 0.65, y + 0.65);
    segment(context, x + 0.35, y + 0.65, x + 0.65, y + 0.35);
  }

  context.strokeStyle = palette.muted;
  context.lineWidth = stroke * 1.6;
  // A move that annealing turns down keeps its number, and has the dashed ring.
  for (const [y, x] of scene.moves ? [] : scene.tried) {
    segment(context, x + 0.32, y + 0.5, x + 0.68, y + 0.5);
  }

  context.fillStyle = palette.gold;
  context.strokeStyle = palette.queen;
  context.lineWidth = stroke * 0.6;
  for (const { square, look } of scene.pieces) {
    if (scene.solved) tile(context, square, 0.05, 0.16).fill();
    if (look === "given") tile(context, square, 0.06, 0.16).stroke();
  }
}

/** The ring round the square to look at, and a child's cut. Nothing is painted over them. */
function paintPointers(context: Context, palette: Palette, scene: Scene, stroke: number): void {
  const { focus, cut, size } = scene;
  if (focus) {
    // A queen on a crowded board fills her square, so the ring goes round it.
    const inset = size > CROWDED ? -stroke * 1.5 : stroke / 2 + 0.02;
    context.lineWidth = stroke * (size > CROWDED ? 1.5 : 1);
    context.strokeStyle = focus.good ? palette.good : palette.bad;
    context.setLineDash(focus.good ? [] : [stroke * 2.4, stroke * 2.4]);
    tile(context, focus.square, inset, 0.14).stroke();
  }
  if (cut) {
    const [[y, x], [toY, toX]] = cut;
    context.lineWidth = stroke * 1.2;
    context.strokeStyle = palette.ink;
    context.setLineDash([stroke * 4, stroke * 3]);
    segment(context, x, y, toX, toY);
  }
  context.setLineDash([]);
}

/** The best moves are boxed. A crowded board has no room for the numbers. */
function paintMoves(context: Context, palette: Palette, { moves, size }: Scene): void {
  if (!moves) return;
  context.save();
  // Browsers round the size of a font, so text is set in hundredths of a square.
  context.scale(0.01, 0.01);
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const isBest of [false, true]) {
    context.font = `${isBest ? 750 : 500} 46px ${FONT}`;
    moves.after.forEach((pairs, at) => {
      if (pairs === null || (pairs === moves.best) !== isBest) return;
      const [y, x] = [Math.floor(at / size) * 100, (at % size) * 100];
      context.fillStyle = palette.good;
      if (isBest) context.fillRect(x + 14, y + 14, 72, 72);
      context.fillStyle = isBest ? palette.paper : palette.ink;
      if (size <= CROWDED) context.fillText(String(pairs), x + 50, y + 53, 66);
    });
  }
  context.restore();
}

function paintLines(context: Context, palette: Palette, scene: Scene, stroke: number): void {
  context.strokeStyle = palette.bad;
  for (const line of scene.lines) {
    const { from, to } = line;
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    // The line stops short of what stands at each end.
    const gap = 0.36 / Math.hypot(down, across);
    const [x, y] = [from[1] + 0.5, from[0] + 0.5];
    // Lines give way to the numbers that they cross.
    const faint = line.faint || (scene.moves && scene.size <= CROWDED);
    context.globalAlpha = faint ? (scene.size > CROWDED ? 0.3 : 0.55) : 0.9;
    context.lineWidth = faint ? stroke * 0.6 : stroke * 1.1;
    segment(
      context,
      x + across * gap,
      y + down * gap,
      x + across * (1 - gap),
      y + down * (1 - gap),
    );
  }
  context.globalAlpha = 1;
}

function paintQueen(context: Context, palette: Palette, sprite: Sprite, scene: Scene): void {
  context.save();
  context.globalAlpha = sprite.opacity;
  const plain = scene.solved ? palette.onGold : palette.queen;
  context.fillStyle = sprite.look === "attacked" ? palette.bad : plain;
  if (scene.size > CROWDED && !scene.solved) {
    tile(context, [sprite.row, sprite.column], 0, 0.2).fill();
    context.fillStyle = palette.paper;
  }
  context.translate(sprite.column + 0.04, sprite.row + 0.06);
  context.scale(0.0092, 0.0092);
  context.fill(queen);
  context.restore();
}

function segment(context: Context, x: number, y: number, toX: number, toY: number): void {
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(toX, toY);
  context.stroke();
}

/** Starts a path: a rounded square just inside a square of the board. */
function tile(context: Context, [row, column]: Square, inset: number, radius: number): Context {
  context.beginPath();
  context.roundRect(column + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset, radius);
  return context;
}
