// The state of Watch: which search, where in it, and whether it is playing.

import type { Scene } from "../board/scene";
import { engine } from "../engine/search";
import { methodNamed, methodNames } from "../engine/methods";
import type { Found, Frame, Goal, Spec } from "../engine/types";
import { boardFields, type Fields, type Link, MAX_SEED, squareList } from "../state/link";
import { notify } from "../state/notice";
import { preferences } from "../state/preferences";
import type { Screen } from "../state/screen";
import { Store } from "../state/store";
import { nextFrame, sleep } from "../state/time";
import { isAt, type Place, placeOf } from "./place";
import { frameScene } from "./scene";

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 1e3, 1e4, 1e5, 1e6, Infinity];
const USUAL_SPEED = 5;
/** Faster than this, nobody can follow a single step. */
const READABLE = 20;
/** What playing does at a solution: wait a little, pause, or go on. */
export const HOLDS = ["wait", "pause", "no"] as const;
const HOLD_MS = 2000;
const MAX_ALLOWANCE = 1_000_000;

/** A moment of a search. Its parts change together, so a screen never mixes two searches. */
export interface Moment {
  spec: Spec;
  frame: Frame;
  /** The solutions seen so far, which after a step back include some still to come. */
  gallery: Found[];
}

export interface PlayerState {
  spec: Spec;
  moment: Moment | undefined;
  /** `seeking`: on a long way to a goal. */
  mode: "paused" | "playing" | "seeking";
  speed: number;
  showTries: boolean;
  hold: (typeof HOLDS)[number];
}

/** Which solution this moment shows, if it shows one. */
export function solutionOf(moment: Moment | undefined): number | undefined {
  return moment?.frame.view.marks.isSolved ? moment.frame.solutions : undefined;
}

function speedName(speed: number): string {
  return speed === Infinity ? "max" : String(speed);
}

class Player extends Store<PlayerState> implements Screen {
  /** Counts commands, so that a loop can tell that a newer one has taken over. */
  #turn = 0;
  /** A link's place, while the search is on its way there. */
  #bound: Place | undefined;
  /** The turn of the last `go`, until it arrives. */
  #going: number | undefined;
  /** Goes on with what leaving the screen stopped. */
  #resume: (() => Promise<void>) | undefined;

  open(link: Link): void {
    const spec: Spec = {
      board: link.board(),
      start: link.squares("start"),
      method: link.choice("method", methodNames()) ?? "backtrack",
      by: link.choice("by", ["row", "file"]) ?? "row",
      seed: link.number("seed", 0, MAX_SEED) ?? 0,
      sideways: link.number("sideways", 0, MAX_ALLOWANCE) ?? 0,
      restarts: link.number("restarts", 0, MAX_ALLOWANCE) ?? 0,
    };
    this.update({
      speed: link.read("speed", (name) => SPEEDS.find((s) => speedName(s) === name)) ?? USUAL_SPEED,
      showTries: link.choice("show", ["tries"]) !== undefined,
      hold: link.choice("hold", HOLDS) ?? "wait",
      moment: undefined,
    });
    this.#load(spec);
    const place = placeOf(link);
    if (place) void this.#return(place);
    else void this.#begin(!preferences.state.reducedMotion);
  }

  fields(): Fields {
    const { spec, moment, mode, speed, showTries, hold } = this.state;
    const seeded = !methodNamed(spec.method).exhaustive;
    const reached = moment?.spec === spec ? moment.frame.position : undefined;
    // A link with no place in it plays from the start.
    const [tries, placements, removals] =
      mode === "playing" && !reached?.[0] ? [] : (reached ?? []);
    return {
      ...boardFields(spec.board),
      start: squareList(spec.start, spec.board.size),
      method: spec.method,
      by: spec.by === "row" ? undefined : spec.by,
      seed: seeded ? spec.seed : undefined,
      sideways: (seeded && spec.sideways) || undefined,
      restarts: (seeded && spec.restarts) || undefined,
      speed: speed === USUAL_SPEED ? undefined : speedName(speed),
      show: showTries ? "tries" : undefined,
      hold: hold === "wait" ? undefined : hold,
      ...(this.#bound?.named ?? { tries, placements, removals }),
    };
  }

  scene(): Scene | undefined {
    const { moment } = this.state;
    return moment && frameScene(moment.frame, moment.spec.by);
  }

  isRushing(): boolean {
    const { mode, speed } = this.state;
    return mode === "seeking" || (mode === "playing" && speed > READABLE);
  }

  leave(): void {
    const [place, wasPlaying] = [this.#bound, this.state.mode === "playing"];
    this.#resume = place ? () => this.#return(place) : wasPlaying ? () => this.play() : undefined;
    this.pause();
  }

  freeze(): void {
    this.pause();
  }

  resume(): void {
    void this.#resume?.();
  }

  /** Starts another search in this one's place. It plays, unless the viewer had paused. */
  change(change: Partial<Spec>): void {
    const { spec, mode, moment } = this.state;
    const ranOut = moment?.frame.ended === true && !preferences.state.reducedMotion;
    this.#load({ ...spec, ...change });
    void this.#begin(mode === "playing" || ranOut);
  }

  setShowTries(showTries: boolean): void {
    this.update({ showTries });
    // The moment stays, but its number and its sentence change. A jump sees to that when it lands.
    if (this.state.mode !== "playing" && this.#going !== this.#turn) void this.go({ forward: 0 });
  }

  toggle(): void {
    if (this.state.mode === "paused") void this.play();
    else this.pause();
  }

  pause(): void {
    this.#takeOver("paused");
  }

  nextSolution(): void {
    void this.go({ play: Number.MAX_SAFE_INTEGER });
  }

  toEnd(): void {
    void this.go({ step: Number.MAX_SAFE_INTEGER });
  }

  /** Goes to a goal and pauses there. Says whether it got there before another command came. */
  async go(goal: Goal): Promise<boolean> {
    const turn = (this.#going = this.#takeOver("paused"));
    const { showTries } = this.state;
    let frame = await this.#step(goal);
    while (turn === this.#turn && !frame.arrived) {
      this.update({ mode: "seeking" });
      frame = await this.#show(engine.call("goOn"));
    }
    if (turn !== this.#turn) return false;
    if (showTries !== this.state.showTries) return this.go({ forward: 0 });
    this.#going = undefined;
    this.update({ mode: "paused" });
    return true;
  }

  /** Plays on, or from the start if the search is over. */
  async play(): Promise<void> {
    if (this.state.moment?.frame.ended) await this.#begin(true);
    else await this.#run(this.#takeOver("playing"), 1);
  }

  #takeOver(mode: PlayerState["mode"]): number {
    this.#bound = undefined;
    this.update({ mode });
    return ++this.#turn;
  }

  #load(spec: Spec): void {
    this.update({ spec });
    void engine.call("watch", spec);
  }

  async #begin(playing: boolean): Promise<void> {
    const turn = this.#takeOver(playing ? "playing" : "paused");
    await this.#step({ step: 0 });
    if (playing) await this.#run(turn, 0);
  }

  /** Goes to a link's place, and says so if the search has no such place. */
  async #return(place: Place): Promise<void> {
    const { showTries } = this.state;
    const going = this.go(place.goal);
    this.#bound = place;
    if (!(await going)) return;
    this.#bound = undefined;
    const { moment } = this.state;
    // Steps are numbered anew if tries were shown or hidden on the way.
    if (moment && showTries === this.state.showTries && !isAt(place, moment.frame)) {
      notify((words) => words.lostPlace);
    }
  }

  /** `owed` is how many steps are due already. */
  async #run(turn: number, owed: number): Promise<void> {
    let last = performance.now();
    while (turn === this.#turn && !this.state.moment?.frame.ended) {
      const { hold } = this.state;
      const steps = Math.min(Math.floor(owed), Number.MAX_SAFE_INTEGER);
      const goal = hold === "no" ? { forward: steps } : { play: steps };
      const [frame] = await Promise.all([steps > 0 ? this.#step(goal) : undefined, nextFrame()]);
      if (frame?.view.marks.isSolved && !frame.ended) {
        if (hold === "pause") break;
        if (hold === "wait") await sleep(HOLD_MS);
      }
      const now = performance.now();
      // Time lost to a hold, a hidden tab or a slow device is not made up.
      const seconds = Math.min(Math.max(now - last, 1), 100) / 1000;
      owed = (steps > 0 ? owed % 1 || 0 : owed) + this.state.speed * seconds;
      last = now;
    }
    if (turn === this.#turn) this.pause();
  }

  #step(goal: Goal): Promise<Frame> {
    return this.#show(engine.call("go", goal, this.state.showTries));
  }

  /** Shows a frame when it comes, unless the search has been changed meanwhile. */
  async #show(coming: Promise<Frame>): Promise<Frame> {
    const { spec } = this.state;
    const frame = await coming;
    if (spec === this.state.spec) {
      const earlier = this.state.moment?.spec === spec ? this.state.moment : undefined;
      const wantsStart = spec.start.length > 0 && frame.local !== null;
      if (!earlier && wantsStart && !frame.hasOwnStart) notify(({ watch }) => watch.unfitStart);
      const before = earlier?.gallery ?? [];
      const gallery = frame.found.length > 0 ? [...before, ...frame.found] : before;
      this.update({ moment: { spec, frame, gallery } });
    }
    return frame;
  }
}

export const player = new Player({
  spec: {
    board: { size: 8, queens: [], blocked: [] },
    start: [],
    method: "backtrack",
    by: "row",
    seed: 0,
    sideways: 0,
    restarts: 0,
  },
  moment: undefined,
  mode: "paused",
  speed: USUAL_SPEED,
  showTries: false,
  hold: "wait",
});
