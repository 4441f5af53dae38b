// Paints a scene. No mark differs from another by its colour alone.

import type { Square } from "../engine/types";
import { FONT, type Palette } from "./palette";
import { QUEEN } from "./queen";
import type { Piece, Scene } from "./scene";
import { fileName, same } from "./squares";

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
  /** Whether to leave a margin for the names of files and ranks. */
  labelled: boolean;
}

/** The share of a labelled picture's side that its margin takes, on the left and below. */
export const MARGIN = 0.05;

/** Past this size a queen is too small to find by her shape, so she stands on a solid tile. */
const CROWDED = 16;

const queen = new Path2D(QUEEN);

export function atRest({ square: [row, column], look }: Piece): Sprite {
  return { row, column, look, opacity: look === "ghost" ? 0.34 : 1 };
}

export function paint(canvas: Canvas, scene: Scene, sprites = scene.pieces.map(atRest)): void {
  const { context, palette, side, labelled } = canvas;
  const margin = labelled ? Math.round(side * MARGIN) : 0;
  const cell = (side - margin) / scene.size;
  if (labelled) paintLabels(canvas, scene.size, margin);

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
  for (const sprite of sprites) paintQueen(context, palette, sprite, scene);
  context.restore();
}

function paintLabels({ context, palette, side }: Canvas, size: number, margin: number): void {
  const cell = (side - margin) / size;
  const height = margin * (size > 9 ? 0.56 : 0.66);
  const every = Math.ceil((height * 1.35) / cell);
  context.font = `500 ${height}px ${FONT}`;
  context.fillStyle = palette.muted;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let index = 0; index < size; index += every) {
    const middle = (index + 0.5) * cell;
    context.fillText(fileName(index), margin + middle, side - margin * 0.42);
    context.fillText(String(index + 1), margin * 0.42, side - margin - middle);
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

  context.fillStyle = palette.gold;
  context.strokeStyle = palette.queen;
  context.lineWidth = stroke * 0.6;
  for (const { square, look } of scene.pieces) {
    if (scene.solved) tile(context, square, 0.05, 0.16).fill();
    if (look === "given") tile(context, square, 0.06, 0.16).stroke();
  }

  if (scene.focus) {
    context.lineWidth = stroke;
    context.strokeStyle = scene.focus.good ? palette.good : palette.bad;
    context.setLineDash(scene.focus.good ? [] : [0.12, 0.12]);
    tile(context, scene.focus.square, stroke / 2 + 0.02, 0.14).stroke();
    context.setLineDash([]);
  }
}

function paintLines(context: Context, palette: Palette, scene: Scene, stroke: number): void {
  context.strokeStyle = palette.bad;
  for (const { from, to, faint } of scene.lines) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    // The line stops short of what stands at each end.
    const gap = 0.36 / Math.hypot(down, across);
    const [x, y] = [from[1] + 0.5, from[0] + 0.5];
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
