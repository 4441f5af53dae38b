// Moves pieces smoothly from one scene to the next.

import { atRest, type Sprite } from "./paint";
import type { Piece } from "./scene";

export class Glide {
  #moves = new Map<string, { from: Sprite; to: Sprite }>();
  #start = 0;
  #duration = 0;

  /** Sends the pieces on from wherever they are at `now`. Times are in milliseconds. */
  aim(pieces: Piece[], now: number, duration: number): void {
    const current = this.#at(now);
    this.#moves = new Map();
    for (const [key, from] of current) {
      if (from.opacity > 0.02) this.#moves.set(key, { from, to: { ...from, opacity: 0 } });
    }
    for (const piece of pieces) {
      const entering = { ...atRest({ ...piece, square: piece.from ?? piece.square }), opacity: 0 };
      const from = this.#moves.get(piece.key)?.from ?? entering;
      this.#moves.set(piece.key, { from, to: atRest(piece) });
    }
    this.#start = now;
    this.#duration = duration;
  }

  isMoving(now: number): boolean {
    return now < this.#start + this.#duration;
  }

  sprites(now: number): Sprite[] {
    return [...this.#at(now).values()].filter((sprite) => sprite.opacity > 0);
  }

  #at(now: number): Map<string, Sprite> {
    const left = this.isMoving(now) ? (1 - (now - this.#start) / this.#duration) ** 3 : 0;
    const sprites = new Map<string, Sprite>();
    for (const [key, { from, to }] of this.#moves) {
      const mix = (part: "row" | "column" | "opacity"): number =>
        to[part] + (from[part] - to[part]) * left;
      sprites.set(key, { ...to, row: mix("row"), column: mix("column"), opacity: mix("opacity") });
    }
    return sprites;
  }
}
