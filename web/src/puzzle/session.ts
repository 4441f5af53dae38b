// The puzzle in play: its marks, its clock and its hints. It knows nothing of how they are drawn.

import { holds } from "../board/squares";
import type { Square } from "../engine/types";
import { cause } from "../state/failure";
import { boardFields, type Fields, type Link, MAX_SEED } from "../state/link";
import { notify } from "../state/notice";
import type { Screen } from "../state/screen";
import { Store } from "../state/store";
import { daily, type Day, isDay, today } from "./daily";
import { engine } from "./engine";
import { isLocked, kindOf, type Mark, markAt, NEXT, NO_MARKS, withHint, withMark } from "./marks";
import { best, type Game, isSame, keep, type Options, recall, type Kept, withGame } from "./saved";
import type { Clues, Hint, Judgement, Kind, Marks, Order, Rated } from "./types";

export interface SessionState extends Kept {
  /** Undefined while one is being made. */
  game: Game | undefined;
  judgement: Judgement | undefined;
  /** The hint on show. Null if none was found in time. */
  hint: Hint | null | undefined;
  /** A wrong queen, if the player wants to be told at once. */
  mistake: Hint | undefined;
  /** Whether the game was just solved in a better time than any like it. */
  isBest: boolean;
}

const BLANK = { judgement: undefined, hint: undefined, mistake: undefined, isBest: false };
const TICK_MS = 1000;

class Session extends Store<SessionState> implements Screen {
  /** Tomorrow, a bare link is to open tomorrow's puzzle. */
  readonly keepsItself = true;
  /** The fields of a link whose puzzle is still being opened. */
  #linked: Fields = {};
  /** Counts the puzzles asked for, so that only the last one opens. */
  #asked = 0;
  #isShown = false;
  #ticker: number | undefined;
  /** When the clock was last read. Undefined while it stands still. */
  #since: number | undefined;
  /** What the drag in progress paints, and whether it has changed a square yet. */
  #brush: { mark: Mark; isUsed: boolean } = { mark: "cross", isUsed: false };

  constructor() {
    super({ ...recall(), game: undefined, ...BLANK });
    document.addEventListener("visibilitychange", () => this.#tick());
    addEventListener("pagehide", () => this.#tick());
  }

  open(link: Link): void {
    const regions = link.read("regions", (text) =>
      /^[a-z-]{1,701}$/i.test(text) ? text.split("-") : undefined,
    );
    const day = link.read("day", (text) => (isDay(text) ? text : undefined));
    const board = link.board();
    const clues = { ...board, size: regions?.length ?? board.size, regions: regions ?? [] };
    const hasClues = regions !== undefined || board.queens.length + board.blocked.length > 0;
    this.#isShown = true;
    if (hasClues) void this.#openLinked(clues, day);
    else void (day ? this.openDaily(day, "regions") : this.#openLatest());
  }

  fields(): Fields {
    const { game } = this.state;
    return game ? fieldsOf(game.clues, game.day) : this.#linked;
  }

  leave(): void {
    this.#isShown = false;
    this.#tick();
  }

  resume(): void {
    this.#isShown = true;
    this.#tick();
  }

  openDaily(day: Day, kind: Kind): Promise<void> {
    return this.#begin(async () => ({ ...(await engine.call("make", ...daily(day, kind))), day }));
  }

  openNew(order = this.state.order): Promise<void> {
    return this.#begin(() => engine.call("make", order, Math.floor(Math.random() * MAX_SEED)));
  }

  /** Throws, and leaves the game as it is, if the text is no puzzle. */
  async openText(text: string): Promise<void> {
    await this.openRated(await engine.call("open", text));
  }

  openRated(rated: Rated): Promise<void> {
    return this.#begin(() => Promise.resolve(rated));
  }

  choose(order: Partial<Order>): void {
    this.update(keep((saved) => ({ order: { ...saved.order, ...order } })));
  }

  setOptions(options: Partial<Options>): void {
    this.update(keep((saved) => ({ options: { ...saved.options, ...options } })));
    void this.#judge();
  }

  /** Empty, then a cross, then a queen. A tap on a square that the hint marks takes its advice. */
  tap(square: Square): void {
    const { game, hint } = this.state;
    if (!game) return;
    if (hint && holds([...hint.queens, ...hint.takeBack], square))
      return this.#move(withHint(game.marks, hint));
    this.#put([square], NEXT[markAt(game.marks, square)]);
  }

  /** Puts this mark on the square, or takes it off. */
  toggle(square: Square, mark: Mark): void {
    const marks = this.state.game?.marks ?? NO_MARKS;
    this.#put([square], markAt(marks, square) === mark ? "empty" : mark);
  }

  crossOut(squares: Square[]): void {
    const marks = this.state.game?.marks ?? NO_MARKS;
    this.#put(
      squares.filter((square) => markAt(marks, square) === "empty"),
      "cross",
    );
  }

  /** A drag crosses squares out, or rubs crosses out if it began on one. It is undone as a whole. */
  stroke(squares: Square[], goesOn: boolean): void {
    const marks = this.state.game?.marks ?? NO_MARKS;
    const rubs = squares[0] && markAt(marks, squares[0]) === "cross";
    if (!goesOn) this.#brush = { mark: rubs ? "empty" : "cross", isUsed: false };
    const { mark, isUsed } = this.#brush;
    const painted = squares.filter((square) => ![mark, "queen"].includes(markAt(marks, square)));
    if (this.#put(painted, mark, isUsed)) this.#brush.isUsed = true;
  }

  undo(): void {
    const { game } = this.state;
    const marks = game?.past.at(-1);
    if (game && marks && !game.solved) this.#set({ ...game, marks, past: game.past.slice(0, -1) });
  }

  /** Takes off all marks. It can be undone, unless the puzzle is solved: that starts it again. */
  clear(): void {
    const { game } = this.state;
    if (game?.solved) this.#set({ ...game, ...UNPLAYED, replay: true });
    else this.#move(NO_MARKS);
    this.#tick();
  }

  /** Shows a hint, or takes the one that is on show. */
  async hint(): Promise<void> {
    const { game, hint } = this.state;
    if (!game || game.solved) return;
    if (hint) return this.#move(withHint(game.marks, hint));
    const found = await engine.call("hint", game.clues, game.marks);
    const now = this.#stillAt(game);
    if (!now || this.state.hint) return;
    this.#save({ ...now, hints: now.hints + (found ? 1 : 0) });
    this.update({ hint: found });
  }

  /** The game that was left, unless it is over: then today's, and after that the old one again. */
  #openLatest(): Promise<void> {
    const { games, results } = recall();
    const [latest] = games;
    const isDone = results.some(({ day, kind }) => day === today() && kind === "regions");
    return latest && (!latest.solved || isDone)
      ? this.openRated(latest)
      : this.openDaily(today(), "regions");
  }

  async #openLinked(clues: Clues, day: Day | undefined): Promise<void> {
    this.#linked = fieldsOf(clues, day);
    try {
      await this.#begin(async () => {
        const rated = await engine.call("rate", clues);
        const ofDay = day && (await engine.call("make", ...daily(day, kindOf(clues))));
        return ofDay && isSame(ofDay.clues, rated.clues) ? { ...rated, day } : rated;
      });
    } catch (error) {
      notify((words) => words.puzzle.cannotOpen(cause(error)));
      await this.#openLatest();
    }
  }

  /** Opens a puzzle where it was left, if it was played before. */
  async #begin(find: () => Promise<Rated & { day?: Day }>): Promise<void> {
    const asked = ++this.#asked;
    this.#tick();
    this.#since = undefined;
    this.update({ game: undefined, ...BLANK });
    const found = await find();
    if (asked !== this.#asked) return;
    const played = recall().games.find((game) => isSame(game.clues, found.clues));
    this.#linked = {};
    this.#set({ ...UNPLAYED, ...found, ...played });
    this.#tick();
  }

  /** Says whether any square changed. */
  #put(squares: Square[], mark: Mark, amends = false): boolean {
    const { game } = this.state;
    if (!game) return false;
    const changed = squares.filter(
      (square) => !isLocked(game.clues, square) && markAt(game.marks, square) !== mark,
    );
    if (changed.length === 0) return false;
    this.#move(
      changed.reduce((marks, square) => withMark(marks, square, mark), game.marks),
      amends,
    );
    return true;
  }

  #move(marks: Marks, amends = false): void {
    const { game } = this.state;
    if (!game || game.solved) return;
    this.#set({ ...game, marks, past: amends ? game.past : [...game.past, game.marks] });
  }

  #set(game: Game): void {
    // The old judgement stays for the instant until the new one comes, so that the dots do not blink.
    this.update({ hint: undefined, isBest: false });
    this.#save(game);
    void this.#judge();
  }

  #save(game: Game): void {
    this.update({ ...keep(({ games }) => ({ games: withGame(games, game) })), game });
  }

  /** The game, if its marks are still those of `earlier`. */
  #stillAt(earlier: Game): Game | undefined {
    const { game } = this.state;
    return game?.marks === earlier.marks && game.clues === earlier.clues ? game : undefined;
  }

  async #judge(): Promise<void> {
    const { game, options } = this.state;
    if (!game) return;
    const judgement = await engine.call("judge", game.clues, game.marks);
    if (!this.#stillAt(game)) return;
    this.update({ judgement });
    if (judgement.solved) this.#finish();
    // A tap passes through a cross on its way to a queen, so crosses are not held against anyone.
    const queens = { ...NO_MARKS, queens: game.marks.queens };
    const hint = options.showMistakes ? await engine.call("hint", game.clues, queens) : undefined;
    if (this.#stillAt(game)) this.update({ mistake: hint?.takeBack.length ? hint : undefined });
  }

  #finish(): void {
    this.#tick();
    const { game, results } = this.state;
    if (!game || game.solved) return;
    const { clues, difficulty, day, seconds, hints } = game;
    const result = { kind: kindOf(clues), size: clues.size, difficulty, day, seconds, hints };
    const toBeat = best(results, result);
    if (!game.replay) keep((saved) => ({ results: [...saved.results, result] }));
    this.#save({ ...game, past: [], solved: true });
    this.update({ isBest: !game.replay && hints === 0 && seconds < toBeat && toBeat < Infinity });
  }

  /** Adds the time since the last tick. The clock runs only while an unsolved puzzle is in view. */
  #tick(): void {
    const { game } = this.state;
    const [now, since] = [performance.now(), this.#since];
    const runs = game?.solved === false && this.#isShown && !document.hidden;
    this.#since = runs ? now : undefined;
    clearTimeout(this.#ticker);
    if (!game || game.solved) return;
    // A gap of many ticks is a device that slept.
    const seconds = game.seconds + Math.min(now - (since ?? now), 5 * TICK_MS) / 1000;
    if (since !== undefined) this.#save({ ...game, seconds });
    if (runs)
      this.#ticker = window.setTimeout(
        () => this.#tick(),
        TICK_MS - ((seconds * 1000) % TICK_MS) + 5,
      );
  }
}

const UNPLAYED = { marks: NO_MARKS, past: [], seconds: 0, hints: 0, solved: false };

function fieldsOf(clues: Clues, day: Day | undefined): Fields {
  return { ...boardFields(clues), regions: clues.regions.join("-"), day };
}

export const session = new Session();
