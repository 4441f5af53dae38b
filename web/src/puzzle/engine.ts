import address from "../../wasm/puzzle_bg.wasm?url";
import { Engine } from "../engine/client";
import type { PuzzleCalls } from "./types";

export const engine = new Engine<PuzzleCalls>({
  address,
  spawn: () => new Worker(new URL("../workers/puzzle.ts", import.meta.url)),
});
