import { applyPalette, GIFEncoder, quantize } from "gifenc";

const COLOURS = 127;
/** The GIF's disposal method that leaves a frame in place under the next. */
const LEAVE = 1;

/** A looping GIF. Each frame holds only the pixels that changed, in a palette of its own. */
export class Gif {
  readonly #encoder = GIFEncoder();
  #shown: Uint32Array | undefined;

  add({ data, width, height }: ImageData, milliseconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    // The first pixel always counts, so that no palette is empty.
    const changed = [0];
    for (let at = 1; at < pixels.length; at++) {
      if (pixels[at] !== this.#shown?.[at]) changed.push(at);
    }
    const colours = new Uint8Array(Uint32Array.from(changed, (at) => pixels[at] ?? 0).buffer);
    const palette = quantize(colours, COLOURS);
    const nearest = applyPalette(colours, palette);
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    changed.forEach((at, index) => (indices[at] = nearest[index] ?? 0));
    this.#encoder.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: milliseconds,
      transparent: true,
      transparentIndex: palette.length,
      dispose: LEAVE,
    });
    this.#shown = pixels;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
