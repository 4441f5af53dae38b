// How a puzzle and a time are named on the screen.

import type { Words } from "../words/en";
import type { Day } from "./daily";
import type { Result } from "./saved";

/** `1:05`, or `1:01:05`. */
export function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = parts.map((part) => String(part).padStart(2, "0"));
  return padded.join(":").replace(/^(00:)?0?/, "");
}

/** A format takes a slow phone milliseconds to make. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dayName(day: Day, words: Words, parts: Intl.DateTimeFormatOptions): string {
  const key = words.tag + JSON.stringify(parts);
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(words.tag, { ...parts, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(new Date(day));
}

/** "8×8 · Medium". */
export function level(
  { size, difficulty }: Pick<Result, "size" | "difficulty">,
  { puzzle }: Words,
  solutions: number | null = 1,
): string {
  const fault = solutions === 0 ? puzzle.none : solutions === 2 ? puzzle.several : undefined;
  return `${size}×${size} · ${fault ?? (difficulty ? puzzle.difficulties[difficulty] : puzzle.unrated)}`;
}
