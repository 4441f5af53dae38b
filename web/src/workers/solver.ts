// The worker that gives hints and counts.

import * as library from "../../wasm/solver";
import type { Advice, SolverCalls } from "../engine/types";
import { serve } from "./serve";

const calls: SolverCalls = {
  advise: (board, seconds) =>
    JSON.parse(library.advise(JSON.stringify(board), seconds)) as Advice | null,
  count(board, seconds) {
    const start = performance.now();
    const solutions = library.count(JSON.stringify(board), seconds);
    return solutions ? { solutions, seconds: (performance.now() - start) / 1000 } : undefined;
  },
};

serve(library, calls);
