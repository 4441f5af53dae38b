import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { notify } from "../state/notice";
import { useStore } from "../state/store";
import { cause } from "../state/failure";
import { Button } from "../ui/controls";
import { useWords } from "../words";
import { streak, today } from "./daily";
import { Grid } from "./Grid";
import { clock, dayName, level } from "./labels";
import { kindOf } from "./marks";
import { Modes } from "./Modes";
import { Panels } from "./Panels";
import type { Game } from "./saved";
import { session, type SessionState } from "./session";

/** A grid that is pasted anywhere on the screen opens. */
function onPaste({ clipboardData, target }: ClipboardEvent): void {
  const text = clipboardData?.getData("text");
  if (!text || target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
  session
    .openText(text)
    .catch((error: unknown) => notify((words) => words.puzzle.cannotOpen(cause(error))));
}

export function PuzzleScreen(): JSX.Element {
  const { words } = useWords();
  const state = useStore(session);
  const { game } = state;
  useEffect(() => {
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);
  // The clock changes the state each second, and a tap twice: neither is to draw more than it must.
  const { judgement, hint, mistake, options, results, order, games } = state;
  const grid = useMemo(
    () => game && <Grid game={game} state={state} />,
    [game?.clues, game?.marks, game?.solved, judgement, hint, mistake, options],
  );
  const panels = useMemo(
    () => <Panels state={state} />,
    [game?.clues, games.length, results, order, options, today()],
  );
  return (
    <>
      <div class="stage">
        <Modes mode="puzzle" />
        <div class="puzzle-title">{game && <Title game={game} />}</div>
        <div class="board-box">{grid}</div>
        <div class="puzzle-say" role="status" aria-busy={!game}>
          {game ? <Say game={game} state={state} /> : words.puzzle.making}
        </div>
        <Actions state={state} />
      </div>
      {panels}
    </>
  );
}

function Title({ game }: { game: Game }): JSX.Element {
  const { words } = useWords();
  const { clues, difficulty, solutions, day } = game;
  const date = day && dayName(day, words, { month: "short", day: "numeric" });
  return (
    <>
      <h2>
        <b>{date ? `${words.puzzle.daily} · ${date}` : words.puzzle.kinds[kindOf(clues)]}</b>
        {` · ${level({ size: clues.size, difficulty }, words, solutions)}`}
      </h2>
      <span role="timer" aria-label={words.puzzle.time}>
        {clock(game.seconds)}
      </span>
    </>
  );
}

function Say({ game, state }: { game: Game; state: SessionState }): JSX.Element {
  const { words, say } = useWords();
  const { puzzle } = words;
  const { hint, mistake, judgement, isBest, results } = state;
  const { clues, marks } = game;
  if (game.solved) {
    const days = game.day ? streak(new Set(results.map(({ day }) => day)), today()) : 0;
    const notes = [
      puzzle.withHints(game.hints),
      isBest && puzzle.newBest,
      days > 1 && puzzle.streak(days),
    ];
    return (
      <>
        <strong class="badge">{puzzle.solved(clock(game.seconds))}</strong>
        <p>{notes.filter(Boolean).join(" ")}</p>
      </>
    );
  }
  if (hint === null) return <p>{puzzle.noHint}</p>;
  if (hint) {
    return (
      <p class="puzzle-say-hint">
        {hint.rung && <b>{puzzle.rungs[hint.rung]} · </b>}
        {say(hint.text)}
      </p>
    );
  }
  const wrong = judgement?.clash ?? mistake?.text;
  if (wrong) return <p class="puzzle-say-wrong">{say(wrong)}</p>;
  const placed = puzzle.placed(marks.queens.length + clues.queens.length, clues.size);
  return (
    <>
      <p>{puzzle.goal[kindOf(clues)]}</p>
      <p>{marks.queens.length === 0 ? puzzle.gestures : placed}</p>
    </>
  );
}

function Actions({ state: { game, hint, results } }: { state: SessionState }): JSX.Element {
  const { puzzle } = useWords().words;
  if (game?.solved) {
    const { clues, difficulty } = game;
    const isMade = difficulty && clues.size >= 6 && clues.size <= 12;
    const like = isMade ? { kind: kindOf(clues), size: clues.size, difficulty } : undefined;
    const isTodayDone = results.some(({ day, kind }) => day === today() && kind === kindOf(clues));
    const next = (): Promise<void> =>
      game.day && !isTodayDone ? session.openDaily(today(), kindOf(clues)) : session.openNew(like);
    return (
      <div class="actions">
        <Button icon="restart" label={puzzle.again} onClick={() => session.clear()} />
        <Button kind="primary" icon="dice" label={puzzle.next} onClick={() => void next()} />
      </div>
    );
  }
  const canTake = hint && hint.queens.length + hint.crosses.length + hint.takeBack.length > 0;
  return (
    <div class="actions">
      <Button
        icon="undo"
        label={puzzle.undo}
        disabled={!game?.past.length}
        onClick={() => session.undo()}
      />
      <Button
        kind="primary"
        icon={canTake ? "check" : "hint"}
        label={canTake ? puzzle.take : puzzle.hint}
        disabled={!game || (Boolean(hint) && !canTake)}
        onClick={() => void session.hint()}
      />
      <Button
        icon="clear"
        label={puzzle.clear}
        disabled={!game || game.marks.queens.length + game.marks.crosses.length === 0}
        onClick={() => session.clear()}
      />
    </div>
  );
}
