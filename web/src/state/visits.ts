// Tells a link, which opens what it names, from a return to one's own work, which keeps it.
//
// A **visit** is the life of a screen's state from one link to the next. Each entry of the browser's
// history is tagged with its visit. An entry's address may be stale, since the viewer can come back
// to the screen by another entry and work on; so on a return to the same visit, it is not read.

import { Link } from "./link";
import { fieldsOf, Saved, type Shelf } from "./storage";

/** A screen as it was left. */
interface Kept {
  visit: string;
  link: string;
}

function kept(stored: unknown): Kept | undefined {
  const { visit, link } = fieldsOf(stored);
  return typeof visit === "string" && typeof link === "string" ? { visit, link } : undefined;
}

export class Visits {
  readonly #saved: Saved<Kept>;
  /** Undefined until the screen is first shown. */
  #visit: string | undefined;
  /** Whether the state came in a link, and the viewer has yet to touch it. */
  #borrowed = false;

  constructor(screen: string, shelf?: () => Shelf) {
    this.#saved = new Saved(`screen.${screen}`, kept, shelf);
  }

  /** The tag for an entry of the history. */
  get current(): string | undefined {
    return this.#visit;
  }

  /**
   * Comes to the screen by `link`, from an entry with this `tag` if the entry is one of ours. Gives
   * the link for the screen to open, or nothing if the screen is to stay as it is.
   */
  arrive(link: Link, tag?: string): Link | undefined {
    if (this.#visit !== undefined && (link.isBare || tag === this.#visit)) return undefined;
    const left = this.#visit === undefined ? this.#saved.load() : undefined;
    if (left && (link.isBare || tag === left.visit)) {
      this.#visit = left.visit;
      return new Link(left.link);
    }
    this.#visit = tag ?? Math.random().toString(36).slice(2);
    this.#borrowed = !link.isBare;
    return link;
  }

  /** The state that was last kept. */
  left(): Link {
    return new Link(this.#saved.load()?.link ?? "");
  }

  /** The viewer has made the state their own. */
  adopt(): void {
    this.#borrowed = false;
  }

  /** Keeps the state for the next time. A link that was only looked at replaces nothing. */
  keep(link: string): void {
    if (this.#visit !== undefined && !this.#borrowed)
      this.#saved.save({ visit: this.#visit, link });
  }
}
