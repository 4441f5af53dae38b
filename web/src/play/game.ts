// The state of Play: the viewer's own position, and what the library says of it.

import { bareScene, type Piece, type Scene } from "../board/scene";
import { holds, without } from "../board/squares";
import { Engine } from "../engine/client";
import { engine } from "../engine/search";
import { SOLVER } from "../engine/solver";
import type { Advice, Setup, SolverCalls, Square, View } from "../engine/types";
import { oneOf } from "../state/choices";
import { boardFields, type Fields, type Link } from "../state/link";
import type { Screen } from "../state/screen";
import { Saved } from "../state/storage";
import { Store } from "../state/store";
import {
  type History,
  merged,
  moved,
  position,
  positionLink,
  resized,
  storedHistory,
  undone,
} from "./history";

export type Tool = "queen" | "block";

export const tool = oneOf<Tool>("tool", ["queen", "block"]);

export interface GameState {
  board: Setup;
  history: History;
  /** Each answer is undefined until it has come. */
  view: View | undefined;
  advice: Advice | undefined;
  /** Null if there were too many to count in time. */
  ways: string | null | undefined;
  hinting: boolean;
}

const ADVICE_SECONDS = 4;
const COUNT_SECONDS = 4;

const empty = (size: number): Setup => ({ size, queens: [], blocked: [] });

const saved = new Saved("play", storedHistory);

class Game extends Store<GameState> implements Screen {
  readonly #thinker = new Engine<SolverCalls>(SOLVER);

  open(link: Link): void {
    this.#move(link.isBare ? this.state.board : link.board());
  }

  fields(): Fields {
    return boardFields(this.state.board);
  }

  leave(): void {
    this.#thinker.abandon();
  }

  resume(): void {
    if (this.state.ways === undefined) void this.#think(this.state.board);
  }

  /** Empties the square, or puts the tool's own thing on it. */
  tap(square: Square): void {
    const { board } = this.state;
    const taken = holds(board.queens, square) || holds(board.blocked, square);
    const [queens, blocked] = [without(board.queens, square), without(board.blocked, square)];
    if (!taken) (tool.state.value === "queen" ? queens : blocked).push(square);
    this.#move({ ...board, queens, blocked });
  }

  /** Starts again on an empty board. It can be undone. */
  clear(): void {
    this.#move(empty(this.state.board.size));
  }

  resize(size: number): void {
    this.#move(resized(this.state.board, size));
  }

  undo(): void {
    this.#set(undone(this.state.history));
  }

  scene(): Scene {
    const { board, view, advice, hinting } = this.state;
    const pairs = view?.attacks ?? [];
    const underAttack = new Set(pairs.flat().map(String));
    const pieces = board.queens.map((square): Piece => {
      const key = String(square);
      return { key, square, look: underAttack.has(key) ? "attacked" : "placed" };
    });
    const hint = hinting ? advice : undefined;
    if (hint?.place) pieces.push({ key: String(hint.place), square: hint.place, look: "ghost" });
    const focus = hint?.place ?? hint?.takeBack;
    return {
      ...bareScene(board),
      pieces,
      attacked: view?.attacked ?? [],
      lines: pairs.map(([from, to]) => ({ from, to })),
      [hint?.place ? "lit" : "crossed"]: hint?.lit ?? [],
      focus: focus ? { square: focus, good: focus === hint?.place } : undefined,
      solved: advice?.verdict === "solved",
    };
  }

  #move(board: Setup): void {
    this.#set(moved(this.state.history, board));
  }

  #set(ours: History): void {
    const theirs = saved.loadIfChanged();
    const history = theirs ? merged(ours, theirs) : ours;
    const board = position(history.board);
    saved.save(history);
    // The old attacks stay for the instant until the new come, so that the dots do not blink.
    const view = board.size === this.state.board.size ? this.state.view : undefined;
    this.update({ board, history, view, advice: undefined, ways: undefined, hinting: false });
    void this.#think(board);
  }

  async #think(board: Setup): Promise<void> {
    this.#thinker.abandon();
    const view = await engine.call("view", board);
    if (board !== this.state.board) return;
    this.update({ view });
    const advice = await this.#thinker.call("advise", board, ADVICE_SECONDS);
    this.update({ advice });
    if (advice.verdict !== "possible") return this.update({ ways: null });
    const count = await this.#thinker.call("count", board, COUNT_SECONDS);
    this.update({ ways: count?.solutions ?? null });
  }
}

const left = saved.load() ?? { board: positionLink(empty(8)), past: [] };

export const game = new Game({
  board: position(left.board),
  history: left,
  view: undefined,
  advice: undefined,
  ways: undefined,
  hinting: false,
});
