// What the viewer is told when something fails.

import type { Words } from "../words/en";

/** A part of the app did not arrive. */
export class LoadError extends Error {}

export function notLoaded(cause: unknown): never {
  throw new LoadError("a part of the app did not load", { cause });
}

/** An error's own message, without the name of its class. */
export function cause(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function failure(error: unknown, words: Words): string {
  return error instanceof LoadError ? words.notLoaded : words.failed(cause(error));
}
