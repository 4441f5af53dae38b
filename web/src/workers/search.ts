// The worker that runs the searches.

import * as library from "../../wasm/search";
import type { Frame, Method, SearchCalls, Standings, Survey } from "../engine/types";
import { serve } from "./serve";

/**
 * How long a search may run before it shows where it is, and hears the next command. Shorter slices
 * would keep a slow phone so busy drawing that it could not answer a tap.
 */
const SLICE_MS = 60;
/** The work between two looks at the clock: well under a millisecond's. */
const WORK = 4096;

let watch: library.Watch | undefined;
let race: library.Race | undefined;

function slice(run: () => boolean): void {
  const end = performance.now() + SLICE_MS;
  while (!run() && performance.now() < end);
}

function setUp<Thing>(thing: Thing | undefined): Thing {
  if (!thing) throw new Error("no search is set up");
  return thing;
}

const calls: SearchCalls = {
  methods: () => JSON.parse(library.methods()) as Method[],
  watch(spec) {
    const next = new library.Watch(JSON.stringify(spec));
    watch?.free();
    watch = next;
  },
  go(goal, showTries) {
    setUp(watch).aim(JSON.stringify(goal), showTries);
    return calls.goOn();
  },
  goOn() {
    slice(() => setUp(watch).run(WORK));
    return JSON.parse(setUp(watch).frame()) as Frame;
  },
  lineUp(heat) {
    const next = new library.Race(JSON.stringify(heat));
    race?.free();
    race = next;
  },
  race(until) {
    slice(() => setUp(race).run(until, WORK));
    return JSON.parse(setUp(race).standings()) as Standings;
  },
  survey: (board) => JSON.parse(library.survey(JSON.stringify(board))) as Survey,
};

serve(library, calls);
