import type { Scene } from "../board/scene";
import type { Fields, Link } from "./link";

/**
 * The state of one screen. It knows nothing of the DOM. The router keeps its `fields` from one day
 * to the next; anything else that is worth keeping, it keeps itself in a `Saved`.
 */
export interface Screen {
  /** Takes its state from a link, and keeps a way back to any work of the viewer's that it replaces. */
  open(link: Link): void;
  /** Its whole state, for a link. */
  fields(): Fields;
  /** Whether it decides for itself what a bare link opens, so that its `fields` are not kept. */
  readonly keepsItself?: boolean;
  /** Stops its work, as another screen comes up. */
  leave(): void;
  /** Goes on with what `leave` stopped. */
  resume?(): void;
  /** Stands still, so that a link to it shows what the viewer sees. */
  freeze?(): void;
  /** Whether it changes too fast for anyone to follow. */
  isRushing?(): boolean;
  /** The board that it shows, if it shows one. */
  scene?(): Scene | undefined;
  listen(listener: () => void): () => void;
}
