import address from "../../wasm/search_bg.wasm?url";
import { Engine, type Module } from "./client";
import type { SearchCalls } from "./types";

export const SEARCH: Module = {
  address,
  spawn: () => new Worker(new URL("../workers/search.ts", import.meta.url)),
};

/** For calls that take a few milliseconds. It holds the searches, so it is never closed. */
export const engine = new Engine<SearchCalls>(SEARCH);
