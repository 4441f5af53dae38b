import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { upTo } from "../board/squares";
import { cause } from "../state/failure";
import { Button, Card, Segmented, Select, Switch } from "../ui/controls";
import { CoordsPicker } from "../ui/CoordsPicker";
import { Icon } from "../ui/Icon";
import { useWords } from "../words";
import { before, daily, streak, today } from "./daily";
import { clock, dayName, level } from "./labels";
import { kindOf } from "./marks";
import { best, isBegun } from "./saved";
import { session, type SessionState } from "./session";
import { DIFFICULTIES, type Difficulty, type Kind, KINDS, type Order, SIZES } from "./types";

interface Props {
  state: SessionState;
}

/** Brings the board of a puzzle that has been opened into view, and gives it the keyboard. */
async function play(opened: Promise<void>): Promise<void> {
  await opened;
  scrollTo(0, 0);
  requestAnimationFrame(() => {
    document.querySelector<HTMLElement>(".cell[tabindex='0']")?.focus({ preventScroll: true });
  });
}

export function Panels({ state }: Props): JSX.Element {
  const { puzzle } = useWords().words;
  const { options, game } = state;
  return (
    <div class="panels">
      <Daily state={state} />
      <Fresh order={state.order} />
      <Unfinished state={state} />
      <Card name="help" title={puzzle.options}>
        {(["showMistakes", "autoCross", "letters"] as const).map((name) => (
          <Switch
            label={puzzle[name]}
            on={options[name]}
            onChange={(on) => session.setOptions({ [name]: on })}
          />
        ))}
        <CoordsPicker />
      </Card>
      <Card name="rules" title={puzzle.rules}>
        <p class="note">
          {puzzle.rulesNote[game ? kindOf(game.clues) : "regions"]} {puzzle.logic}
        </p>
        <p class="note">
          {puzzle.gestures} {puzzle.keys}
        </p>
      </Card>
      <Record state={state} />
      <Paste />
    </div>
  );
}

interface EntryProps {
  label: string;
  isCurrent?: boolean;
  open: () => Promise<void>;
  children: ComponentChildren;
}

function Entry({ label, isCurrent, open, children }: EntryProps): JSX.Element {
  return (
    <button type="button" class="button" aria-current={isCurrent} onClick={() => void play(open())}>
      {label} <small>{children}</small>
    </button>
  );
}

function Daily({ state: { results, game } }: Props): JSX.Element {
  const { words } = useWords();
  const { puzzle } = words;
  const [now, done] = [today(), new Set(results.map(({ day }) => day))];
  const days = streak(done, now);
  const shown = game ? kindOf(game.clues) : "regions";
  return (
    <Card
      name="daily"
      title={puzzle.dailyTitle}
      action={days > 0 && <span class="note">{puzzle.streak(days)}</span>}
    >
      <div class="puzzle-list">
        {KINDS.map((kind) => {
          const result = results.find((result) => result.day === now && result.kind === kind);
          return (
            <Entry
              label={puzzle.kinds[kind]}
              isCurrent={game?.day === now && shown === kind}
              open={() => session.openDaily(now, kind)}
            >
              {result && <Icon name="check" />}
              {result
                ? `${puzzle.dayDone} · ${clock(result.seconds)}`
                : level(daily(now, kind)[0], words)}
            </Entry>
          );
        })}
      </div>
      <ol class="puzzle-week">
        {upTo(7).map((index) => {
          const day = before(now, 6 - index);
          return (
            <li key={day}>
              <button
                type="button"
                class={`button ${done.has(day) ? "is-done" : ""}`}
                onClick={() => void play(session.openDaily(day, shown))}
              >
                {dayName(day, words, { weekday: "short" })}
                {done.has(day) ? <Icon name="check" /> : <span>{Number(day.slice(8))}</span>}
                {done.has(day) && <span class="unseen">{puzzle.dayDone}</span>}
              </button>
            </li>
          );
        })}
      </ol>
      <p class="note">{puzzle.dailyNote}</p>
    </Card>
  );
}

function Fresh({ order }: { order: Order }): JSX.Element {
  const { puzzle } = useWords().words;
  const isTooSmall = order.kind === "classic" && order.difficulty === "hard" && order.size < 6;
  return (
    <Card name="fresh" title={puzzle.fresh}>
      <Segmented<Kind>
        label={puzzle.kind}
        value={order.kind}
        options={KINDS.map((value) => ({ value, label: puzzle.kinds[value] }))}
        onChange={(kind) => session.choose({ kind })}
      />
      <Segmented<Difficulty>
        label={puzzle.difficulty}
        value={order.difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: puzzle.difficulties[value] }))}
        onChange={(difficulty) => session.choose({ difficulty })}
      />
      <div class="bar">
        <Select
          label={puzzle.size}
          value={String(order.size)}
          options={SIZES.map((size) => ({ value: String(size), label: `${size}×${size}` }))}
          onChange={(size) => session.choose({ size: Number(size) })}
        />
        <Button
          kind="primary"
          icon="dice"
          label={puzzle.start}
          disabled={isTooSmall}
          onClick={() => void play(session.openNew())}
        />
      </div>
      {isTooSmall && <p class="note">{puzzle.tooSmall}</p>}
    </Card>
  );
}

function Unfinished({ state }: Props): JSX.Element | null {
  const { words } = useWords();
  const games = state.games.slice(1).filter((game) => isBegun(game) && !game.solved);
  if (games.length === 0) return null;
  return (
    <Card name="unfinished" title={words.puzzle.unfinished}>
      <div class="puzzle-list">
        {games.map((game) => {
          const { clues, day, difficulty, solutions, seconds } = game;
          const date = day ? ` · ${dayName(day, words, { month: "short", day: "numeric" })}` : "";
          return (
            <Entry
              label={words.puzzle.kinds[kindOf(clues)] + date}
              open={() => session.openRated(game)}
            >
              {level({ size: clues.size, difficulty }, words, solutions)} · {clock(seconds)}
            </Entry>
          );
        })}
      </div>
    </Card>
  );
}

function Record({ state: { results } }: Props): JSX.Element | null {
  const { words } = useWords();
  const { puzzle } = words;
  const rank = (difficulty: Difficulty | null): number =>
    difficulty ? DIFFICULTIES.indexOf(difficulty) : 3;
  const sorted = [...results].sort(
    (one, other) =>
      other.kind.localeCompare(one.kind) ||
      one.size - other.size ||
      rank(one.difficulty) - rank(other.difficulty),
  );
  const rows = new Map<string, { count: number; least: number }>();
  for (const result of sorted) {
    const name = `${puzzle.kinds[result.kind]} · ${level(result, words)}`;
    const { count, least } = rows.get(name) ?? { count: 0, least: best(results, result) };
    rows.set(name, { count: count + 1, least });
  }
  if (rows.size === 0) return null;
  return (
    <Card name="record" title={puzzle.record}>
      <table>
        <thead>
          <tr>
            {[puzzle.board, puzzle.count, puzzle.best].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows].map(([name, { count, least }]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{count}</td>
              <td>{least < Infinity ? clock(least) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function Paste(): JSX.Element {
  const { puzzle } = useWords().words;
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");

  function open(): void {
    setFault("");
    play(session.openText(text)).catch((error: unknown) => setFault(cause(error)));
  }

  return (
    <Card name="paste" title={puzzle.paste}>
      <textarea
        rows={4}
        value={text}
        aria-label={puzzle.pasteNote}
        placeholder={"ABCC\nAACC\nADDC\nDDDD"}
        spellcheck={false}
        autocorrect="off"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="bar">
        <p class="note">{puzzle.pasteNote}</p>
        <Button label={puzzle.open} disabled={text.trim() === ""} onClick={open} />
      </div>
      {fault && (
        <p class="note" role="alert">
          {puzzle.cannotOpen(fault)}
        </p>
      )}
    </Card>
  );
}
