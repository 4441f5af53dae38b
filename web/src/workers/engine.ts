// The worker that runs the library. It is sent the compiled module, and calls to answer in order.

import * as library from "../../wasm/engine";
import type { Advice, Calls, Frame, Method, Reply, Request, View } from "../engine/types";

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

const calls: Calls = {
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
    return JSON.parse(setUp(race).standings()) as ReturnType<Calls["race"]>;
  },
  view: (board) => JSON.parse(library.view(JSON.stringify(board))) as View,
  advise: (board, seconds) => JSON.parse(library.advise(JSON.stringify(board), seconds)) as Advice,
  count(board, seconds) {
    const start = performance.now();
    const solutions = library.count(JSON.stringify(board), seconds);
    return solutions ? { solutions, seconds: (performance.now() - start) / 1000 } : undefined;
  },
};

function answer({ name, args }: Request): Reply {
  try {
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { error: String(error) };
  }
}

/** Calls that came before the module. */
let early: Request[] | undefined = [];

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (!("name" in data)) {
    library.initSync({ module: data });
    for (const request of early ?? []) postMessage(answer(request));
    early = undefined;
  } else if (early) {
    early.push(data);
  } else {
    postMessage(answer(data));
  }
};
