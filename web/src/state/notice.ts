import type { Words } from "../words/en";
import { Store } from "./store";

/** The message above the screen. It is a function, so that it follows a change of language. */
export const notice = new Store<{ say: ((words: Words) => string) | undefined }>({
  say: undefined,
});

export function notify(say: ((words: Words) => string) | undefined): void {
  notice.update({ say });
}
