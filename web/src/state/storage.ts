// What the app keeps in the browser. Each record is JSON under `queenly.VERSION.NAME`.
//
// Stored records are kept for ever: within a version a field may be added, but never changes its
// meaning. The version is in the key, so an old copy of the app cannot spoil a newer one's records.

const VERSION = 1;

/** The part of `localStorage` that we use. */
export type Shelf = Pick<Storage, "getItem" | "setItem">;

/** One record. Storage may be refused or full, and a record then lasts for the visit. */
export class Saved<Value> {
  readonly #key: string;
  readonly #check: (stored: unknown) => Value | undefined;
  readonly #shelf: () => Shelf;
  /** The text that this page last read or wrote. */
  #seen: string | null = null;

  /** `check` gives what is sound in a stored value, which may be anything. */
  constructor(
    name: string,
    check: (stored: unknown) => Value | undefined,
    shelf: () => Shelf = () => localStorage,
  ) {
    this.#key = `queenly.${VERSION}.${name}`;
    this.#check = check;
    this.#shelf = shelf;
  }

  load(): Value | undefined {
    this.#seen = this.#text();
    try {
      return this.#seen === null ? undefined : this.#check(JSON.parse(this.#seen));
    } catch {
      return undefined;
    }
  }

  /** The record, if another tab has written it since this one last loaded or saved it. */
  loadIfChanged(): Value | undefined {
    return this.#text() === this.#seen ? undefined : this.load();
  }

  /** Says whether the browser has it. */
  save(value: Value): boolean {
    const text = JSON.stringify(value);
    try {
      if (text !== this.#seen) this.#shelf().setItem(this.#key, text);
      this.#seen = text;
      return true;
    } catch {
      return false;
    }
  }

  #text(): string | null {
    try {
      return this.#shelf().getItem(this.#key);
    } catch {
      return null;
    }
  }
}

/** The fields of a stored value, of which there are none unless it is an object. */
export function fieldsOf(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" && stored !== null ? { ...stored } : {};
}

/** The items of a stored value, of which there are none unless it is an array. */
export function itemsOf(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}
