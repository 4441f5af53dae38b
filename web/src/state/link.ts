// The address after `#`: a screen, then its state, as in `#watch?v=1&n=6&method=forward`.
// Links are kept for ever, so a field never changes its meaning within a version.

import { holds, MAX_SIZE, namedSquare, squareName } from "../board/squares";
import type { Setup, Square } from "../engine/types";

const VERSION = "1";

export const MAX_SEED = 2 ** 32 - 1;

/** A screen's state. A field that is undefined or empty is left out. */
export type Fields = Record<string, string | number | undefined>;

export function formatLink(screen: string, fields: Fields): string {
  const given = Object.entries({ v: VERSION, ...fields }).filter(
    ([, value]) => (value ?? "") !== "",
  );
  return `#${screen}?${given.map(([key, value]) => `${key}=${value}`).join("&")}`;
}

export function squareList(squares: Square[], size: number): string {
  return squares.map((square) => squareName(square, size)).join(",");
}

export function boardFields({ size, queens, blocked }: Setup): Fields {
  return { n: size, queens: squareList(queens, size), blocked: squareList(blocked, size) };
}

/** Reads what it can of a link. A damaged field reads as absent, and is kept in `faults`. */
export class Link {
  readonly screen: string;
  readonly #fields: URLSearchParams;
  readonly #understood = new Set<string>();

  constructor(hash: string) {
    // Some chat apps escape the whole fragment, and mail turns & into &amp;.
    const plain = hash.replace(/%(3F|3D|26)/gi, decodeURIComponent).replaceAll("&amp;", "&");
    const [, screen = "", fields = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(plain) ?? [];
    this.screen = screen;
    this.#fields = new URLSearchParams(fields);
    this.choice("v", [VERSION]);
  }

  /** Whether it names no state of its screen, and so means the screen as it was left. */
  get isBare(): boolean {
    return [...this.#fields.keys()].every((key) => ["v", "lang", "coords"].includes(key));
  }

  /** The fields that were damaged or unknown, as they were written. */
  get faults(): string[] {
    const unread = [...this.#fields].filter(([key]) => !this.#understood.has(key));
    return unread.map(([key, value]) => (value ? `${key}=${value}` : key));
  }

  number(key: string, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
    return this.read(key, (text) => {
      const value = Number(text);
      return /^\d+$/.test(text) && value >= least && value <= most ? value : undefined;
    });
  }

  choice<Value extends string>(key: string, values: readonly Value[]): Value | undefined {
    return this.read(key, (text) => values.find((value) => value === text));
  }

  /** A list with commas between. It is damaged if any item is. */
  list<Item>(key: string, item: (text: string) => Item | undefined): Item[] | undefined {
    return this.read(key, (text) => {
      const names = new Set(text.toLowerCase().split(/[, ]+/));
      const items = [...names].filter((name) => name !== "").map(item);
      return items.every((item) => item !== undefined) ? items : undefined;
    });
  }

  size(): number {
    return this.number("n", 1, MAX_SIZE) ?? 8;
  }

  squares(key: string): Square[] {
    return this.list(key, (name) => namedSquare(name, this.size())) ?? [];
  }

  board(): Setup {
    const size = this.size();
    const queens = this.squares("queens");
    const blocked = this.list("blocked", (name) => {
      const square = namedSquare(name, size);
      return square && !holds(queens, square) ? square : undefined;
    });
    return { size, queens, blocked: blocked ?? [] };
  }

  read<Value>(key: string, parse: (text: string) => Value | undefined): Value | undefined {
    const text = this.#fields.get(key);
    const value = text === null ? undefined : parse(text);
    if (value !== undefined) this.#understood.add(key);
    return value;
  }
}
