// The worker that makes puzzles, and judges and hints at them.

import * as library from "../../wasm/puzzle";
import type { Hint, Judgement, PuzzleCalls, Rated } from "../puzzle/types";
import { serve } from "./serve";

const { stringify, parse } = JSON;

const calls: PuzzleCalls = {
  make: ({ kind, size, difficulty }, seed) =>
    parse(library.make(kind, size, difficulty, seed)) as Rated,
  rate: (clues) => parse(library.rate(stringify(clues))) as Rated,
  open: (text) => parse(library.open(text)) as Rated,
  judge: (clues, marks) => parse(library.judge(stringify(clues), stringify(marks))) as Judgement,
  hint: (clues, marks) => parse(library.hint(stringify(clues), stringify(marks))) as Hint | null,
};

serve(library, calls);
