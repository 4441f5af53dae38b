import type { Scene } from "../board/scene";
import type { Fields, Link } from "./link";

/** The state of one screen. It knows nothing of the DOM. */
export interface Screen {
  /** Takes its whole state from a link. */
  open(link: Link): void;
  /** Its whole state, for a link. */
  fields(): Fields;
  /** Stops its work, as another screen comes up. */
  leave(): void;
  /** Goes on with what `leave` stopped. */
  resume?(): void;
  /** Whether it changes too fast for anyone to follow. */
  isRushing?(): boolean;
  /** The board that it shows, if it shows one. */
  scene?(): Scene | undefined;
  listen(listener: () => void): () => void;
}
