// The state of Race. Its clock counts tries, so the result is the same on every device.

import { engine } from "../engine/search";
import { methodNames } from "../engine/methods";
import type { Heat, Lane, MethodName } from "../engine/types";
import { type Fields, type Link, MAX_SEED } from "../state/link";
import type { Screen } from "../state/screen";
import { Store } from "../state/store";
import { nextFrame } from "../state/time";
import { isOver } from "./commentary";

export interface RaceState {
  heat: Heat;
  lanes: Lane[];
  /** The tries that each method has been given. */
  clock: number;
  running: boolean;
}

const USUAL: Heat = { size: 8, methods: ["brute", "backtrack"], goal: "first", seed: 0 };

/** Tries a second at the start. The clock then doubles its speed each second. */
const FIRST_RATE = 4;

class Race extends Store<RaceState> implements Screen {
  /** Counts commands, so that a loop can tell that a newer one has taken over. */
  #turn = 0;

  open(link: Link): void {
    const methods = link.read("methods", (text) => {
      const named = new Set(text.split(","));
      const known = methodNames().filter((name) => named.has(name));
      return known.length === named.size && known.length >= 2 ? known : undefined;
    });
    const heat: Heat = {
      size: link.size(),
      methods: methods ?? USUAL.methods,
      goal: link.choice("goal", ["first", "all"]) ?? USUAL.goal,
      seed: link.number("seed", 0, MAX_SEED) ?? USUAL.seed,
    };
    this.#lineUp(heat);
    void this.#run(link.number("tries", 0) ?? 0, false);
  }

  fields(): Fields {
    const { heat, clock } = this.state;
    const { size, methods, goal, seed } = heat;
    const optional = { seed: seed || undefined, tries: clock || undefined };
    return { n: size, methods: methods.join(","), goal, ...optional };
  }

  leave(): void {
    this.pause();
  }

  freeze(): void {
    this.pause();
  }

  isRushing(): boolean {
    return this.state.running;
  }

  /** A race that was running starts over with the change. */
  change(change: Partial<Heat>): void {
    const { heat, running } = this.state;
    this.#lineUp({ ...heat, ...change });
    void this.#run(running ? Infinity : 0, running);
  }

  toggle(method: MethodName): void {
    const { methods } = this.state.heat;
    const chosen = methodNames().filter((name) => methods.includes(name) !== (name === method));
    if (chosen.length >= 2) this.change({ methods: chosen });
  }

  start(): void {
    if (isOver(this.state.lanes)) this.#lineUp(this.state.heat);
    void this.#run(Infinity, true);
  }

  rush(): void {
    void this.#run(Infinity, false);
  }

  reset(): void {
    this.pause();
    this.change({});
  }

  pause(): void {
    this.#turn++;
    this.update({ running: false });
  }

  #lineUp(heat: Heat): void {
    // A new object, so that no frame of the last race can pass for one of this.
    this.update({ heat: { ...heat }, lanes: [], clock: 0 });
    void engine.call("lineUp", heat);
  }

  async #run(end: number, paced: boolean): Promise<void> {
    const turn = ++this.#turn;
    const { heat } = this.state;
    this.update({ running: end > 0 });
    let due = this.state.clock;
    let last = performance.now();
    do {
      if (paced && this.state.lanes.length > 0) {
        const now = await nextFrame();
        const seconds = Math.min(now - last, 100) / 1000;
        last = now;
        // A device that falls behind the clock holds it back.
        due = Math.min(due, this.state.clock + 1);
        due += (FIRST_RATE + due * Math.LN2) * seconds;
      }
      if (turn !== this.#turn) return;
      const until = Math.min(paced ? Math.floor(due) : end, Number.MAX_SAFE_INTEGER);
      const standings = await engine.call("race", until);
      if (heat === this.state.heat) this.update(standings);
      if (turn !== this.#turn) return;
    } while (this.state.clock < end && !isOver(this.state.lanes));
    this.update({ running: false });
  }
}

export const race = new Race({ heat: USUAL, lanes: [], clock: 0, running: false });
