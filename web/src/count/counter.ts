// The state of Count: the totals so far, and the size that is being counted.

import { Engine } from "../engine/client";
import { SOLVER } from "../engine/solver";
import type { SolverCalls, Total } from "../engine/types";
import type { Fields, Link } from "../state/link";
import type { Screen } from "../state/screen";
import { Saved } from "../state/storage";
import { Store } from "../state/store";
import { storedTotals } from "./totals";

/** This size already keeps a laptop busy for hours. */
export const MAX_COUNTED = 22;
const USUAL_LAST = 18;

export interface CounterState {
  last: number;
  /** The totals for N = 1, 2, and so on. Those past `last` are kept, out of sight. */
  totals: Total[];
  phase: "ready" | "counting" | "stopped";
  /** The size that is being counted, or was when it was stopped. */
  size: number;
  /** How much of that size is done, where that is known. */
  progress: number | undefined;
}

const saved = new Saved("totals", storedTotals);

/** A count goes on while another screen is shown, since stopping it would lose its work. */
class Counter extends Store<CounterState> implements Screen {
  readonly #worker = new Engine<SolverCalls>(SOLVER, (progress) => this.update({ progress }));

  open(link: Link): void {
    this.setLast(link.number("n", 1, MAX_COUNTED) ?? USUAL_LAST);
  }

  fields(): Fields {
    return { n: this.state.last };
  }

  leave(): void {}

  setLast(last: number): void {
    const isPast = this.state.size > last;
    if (isPast) this.#worker.close();
    this.update({ last, ...(isPast && { phase: "ready" }) });
  }

  /** Goes on from the first size that has no total. If all have one, each is counted anew. */
  async start(): Promise<void> {
    const { totals, last } = this.state;
    try {
      for (
        let size = totals.length < last ? totals.length + 1 : 1;
        size <= this.state.last;
        size++
      ) {
        this.update({ phase: "counting", size, progress: undefined });
        const total = await this.#worker.call("count", { size, queens: [], blocked: [] }, Infinity);
        if (!total) throw new Error(`N = ${size} is too large to count here`);
        this.#record(size, total);
      }
    } finally {
      this.#worker.close();
      this.update({ phase: "ready" });
    }
  }

  stop(): void {
    this.#worker.close();
    if (this.state.phase === "counting") this.update({ phase: "stopped" });
  }

  #record(size: number, total: Total): void {
    // Another tab may have counted further.
    const further = saved.loadIfChanged()?.slice(this.state.totals.length) ?? [];
    const totals = [...this.state.totals, ...further];
    totals[size - 1] = total;
    saved.save(totals);
    this.update({ totals });
  }
}

export const counter = new Counter({
  last: USUAL_LAST,
  totals: saved.load() ?? [],
  phase: "ready",
  size: 1,
  progress: undefined,
});
