// The state of Count: the totals so far, and the size that is being counted.

import { Engine } from "../engine/client";
import { SOLVER } from "../engine/solver";
import type { SolverCalls, Total } from "../engine/types";
import type { Fields, Link } from "../state/link";
import type { Screen } from "../state/screen";
import { Store } from "../state/store";

/** This size already keeps a laptop busy for hours. */
export const MAX_COUNTED = 22;
const USUAL_LAST = 18;

export interface CounterState {
  last: number;
  /** The totals for N = 1, 2, and so on. */
  totals: Total[];
  phase: "ready" | "counting" | "stopped";
  /** How much of the present size is done, where that is known. */
  progress: number | undefined;
}

class Counter extends Store<CounterState> implements Screen {
  readonly #worker = new Engine<SolverCalls>(SOLVER, (progress) => this.update({ progress }));

  open(link: Link): void {
    this.stop();
    const last = link.number("n", 1, MAX_COUNTED) ?? USUAL_LAST;
    this.update({ last, totals: [], phase: "ready" });
  }

  fields(): Fields {
    return { n: this.state.last };
  }

  leave(): void {
    this.stop();
  }

  setLast(last: number): void {
    const totals = this.state.totals.slice(0, last);
    if (totals.length === last) this.stop();
    this.update({ last, totals, ...(totals.length === last && { phase: "ready" }) });
  }

  /** Goes on from the first size that has no total, or starts again if all have one. */
  async start(): Promise<void> {
    const finished = this.state.totals.length >= this.state.last;
    this.update({ phase: "counting", progress: undefined, ...(finished && { totals: [] }) });
    try {
      while (this.state.totals.length < this.state.last) {
        const board = { size: this.state.totals.length + 1, queens: [], blocked: [] };
        const total = await this.#worker.call("count", board, Infinity);
        if (!total) throw new Error(`N = ${board.size} is too large to count here`);
        this.update({ totals: [...this.state.totals, total], progress: undefined });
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
}

export const counter = new Counter({
  last: USUAL_LAST,
  totals: [],
  phase: "ready",
  progress: undefined,
});
