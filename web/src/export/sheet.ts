import { MARGIN, paint } from "../board/paint";
import { FONT, PALETTES } from "../board/palette";
import type { Scene } from "../board/scene";
import { preferences } from "../state/preferences";

/** A board on paper, in the viewer's theme, with room for so many lines of text below it. */
export class Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly #palette = PALETTES[preferences.state.theme];
  readonly #coords = preferences.state.coords;
  readonly #side: number;
  readonly #edge: number;
  readonly #leading: number;

  constructor(width: number, lines: number) {
    this.#edge = Math.round(width * 0.02);
    this.#side = width - this.#edge - Math.round(width * 0.055);
    this.#leading = Math.round(width * 0.046);
    const canvas = document.createElement("canvas");
    canvas.width = width;
    canvas.height = width + lines * this.#leading;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser cannot draw a picture");
    this.context = context;
  }

  draw(scene: Scene, caption = "", footer = ""): void {
    const { context } = this;
    const { width, height } = context.canvas;
    const palette = this.#palette;
    context.fillStyle = palette.paper;
    context.fillRect(0, 0, width, height);
    context.save();
    context.translate(this.#edge, width - this.#side - this.#edge);
    paint({ context, palette, side: this.#side, coords: this.#coords }, scene);
    context.restore();

    const room = this.#side * (1 - MARGIN);
    context.textAlign = "center";
    context.textBaseline = "top";
    context.fillStyle = palette.ink;
    context.font = `500 ${this.#leading * 0.74}px ${FONT}`;
    this.#wrap(caption, room).forEach((line, index) => {
      context.fillText(line, width / 2, width + index * this.#leading);
    });
    context.fillStyle = palette.muted;
    context.font = `${this.#leading * 0.62}px ${FONT}`;
    context.fillText(footer, width / 2, height - this.#leading * 1.1, room);
  }

  /** Breaks after a space, or before a Chinese character. */
  #wrap(text: string, room: number): string[] {
    const lines: string[] = [];
    let line = "";
    for (const word of text.split(/(?=[ \p{Script=Han}])/u)) {
      if (this.context.measureText(line + word).width > room) {
        lines.push(line);
        line = word.trimStart();
      } else {
        line += word;
      }
    }
    return [...lines, line];
  }
}
