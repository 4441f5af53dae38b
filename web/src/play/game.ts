// The state of Play: the viewer's own position, and what the library says of it.

import { markedScene } from "../board/marks";
import { bareScene, type Piece, type Scene } from "../board/scene";
import { holds, same, without } from "../board/squares";
import { Engine } from "../engine/client";
import { engine } from "../engine/search";
import { SOLVER } from "../engine/solver";
import type { Advice, Setup, SolverCalls, Square, Survey } from "../engine/types";
import { oneOf } from "../state/choices";
import { boardFields, type Fields, type Link } from "../state/link";
import type { Screen } from "../state/screen";
import { Saved } from "../state/storage";
import { Store } from "../state/store";
import { sleep } from "../state/time";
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
  survey: Survey | undefined;
  /** Null if none was found in time. */
  advice: Advice | null | undefined;
  /** Null if there were too many to count in time. */
  ways: string | null | undefined;
  hinting: boolean;
}

const ADVICE_SECONDS = 4;
const COUNT_SECONDS = 4;
/** A count looks at the clock only between its batches, so one that overruns is ended. */
const COUNT_PATIENCE_MS = (COUNT_SECONDS + 1) * 1000;

const empty = (size: number): Setup => ({ size, queens: [], blocked: [] });

const saved = new Saved("play", storedHistory);

class Game extends Store<GameState> implements Screen {
  readonly #thinker = new Engine<SolverCalls>(SOLVER);
  /** Counts the positions thought about, so that no answer comes for an earlier one. */
  #turn = 0;

  open(link: Link): void {
    this.#move(link.isBare ? this.state.board : link.board());
  }

  fields(): Fields {
    return boardFields(this.state.board);
  }

  leave(): void {
    this.#stopThinking();
  }

  resume(): void {
    if (this.state.ways === undefined) void this.#think(this.state.board);
  }

  /** Empties the square, or puts the tool's own thing on it. A hint's ghost becomes a queen. */
  tap(square: Square): void {
    const { board, advice, hinting } = this.state;
    const ghost = hinting && advice?.marks.place;
    const isQueen = tool.state.value === "queen" || (ghost && same(ghost, square));
    const taken = holds(board.queens, square) || holds(board.blocked, square);
    const [queens, blocked] = [without(board.queens, square), without(board.blocked, square)];
    if (!taken) (isQueen ? queens : blocked).push(square);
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
    const { board, survey, advice, hinting } = this.state;
    const pairs = survey?.view.attacks ?? [];
    const marked = survey && markedScene(survey.view.marks);
    const underAttack = new Set(pairs.flat().map(String));
    const pieces = board.queens.map((square): Piece => {
      const key = String(square);
      return { key, square, look: underAttack.has(key) ? "attacked" : "placed" };
    });
    const hint = hinting ? advice?.marks : undefined;
    if (hint?.place) pieces.push({ key: String(hint.place), square: hint.place, look: "ghost" });
    const focus = hint?.place ?? hint?.takeBack;
    return {
      ...bareScene(board),
      pieces,
      attacked: marked?.attacked ?? [],
      lines: marked?.lines ?? [],
      [hint?.place ? "lit" : "crossed"]: hint?.lit ?? [],
      focus: focus ? { square: focus, good: focus === hint?.place } : undefined,
      solved: advice?.marks.outlook === "solved",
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
    const survey = board.size === this.state.board.size ? this.state.survey : undefined;
    this.update({ board, history, survey, advice: undefined, ways: undefined, hinting: false });
    void this.#think(board);
  }

  #stopThinking(): number {
    this.#thinker.abandon();
    return ++this.#turn;
  }

  async #think(board: Setup): Promise<void> {
    const turn = this.#stopThinking();
    const survey = await engine.call("survey", board);
    if (turn !== this.#turn) return;
    this.update({ survey });
    const advice = await this.#thinker.call("advise", board, ADVICE_SECONDS);
    this.update({ advice });
    if (advice?.marks.outlook !== "possible") return this.update({ ways: null });
    const counting = this.#thinker.call("count", board, COUNT_SECONDS);
    const count = await Promise.race([counting, sleep(COUNT_PATIENCE_MS)]);
    if (turn !== this.#turn) return;
    this.#thinker.abandon();
    this.update({ ways: count?.solutions ?? null });
  }
}

const left = saved.load() ?? { board: positionLink(empty(8)), past: [] };

export const game = new Game({
  board: position(left.board),
  history: left,
  survey: undefined,
  advice: undefined,
  ways: undefined,
  hinting: false,
});
