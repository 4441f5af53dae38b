import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** The colours that a frame holds exactly, and those that stand for all the rest. */
const EXACT = 64;
const BLENDED = 127;
/** The GIF's disposal method that leaves a frame in place under the next. */
const LEAVE = 1;

/**
 * The colours of the largest areas. A square that a queen has left must get back its very colour:
 * one that is only near would show her outline.
 */
function commonest(pixels: Uint32Array): Set<number> {
  const areas = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start] ?? 0;
    while (pixels[end] === colour) end++;
    if (end - start > 2) areas.set(colour, (areas.get(colour) ?? 0) + end - start);
  }
  const ranked = [...areas].sort(([, one], [, other]) => other - one);
  return new Set(ranked.slice(0, EXACT).map(([colour]) => colour));
}

function bytesOf(colours: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(colours).buffer);
}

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
    const colours = changed.map((at) => pixels[at] ?? 0);
    const bytes = bytesOf(colours);
    const palette = quantize(bytes, BLENDED);
    const nearest = applyPalette(bytes, palette);
    const exact = new Map<number, number>();
    for (const colour of commonest(pixels)) {
      exact.set(colour, palette.push([...bytesOf([colour]).slice(0, 3)]) - 1);
    }
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    changed.forEach((at, index) => {
      indices[at] = exact.get(colours[index] ?? 0) ?? nearest[index] ?? 0;
    });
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
