import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { bareScene } from "../board/scene";
import { methodNamed, methods } from "../engine/methods";
import type { Heat, Lane, MethodName } from "../engine/types";
import { useStore } from "../state/store";
import { Button, Card, Segmented, SizePicker } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { logScale } from "../ui/logScale";
import { SeedField } from "../ui/SeedField";
import { searchScene } from "../watch/scene";
import { useWords } from "../words";
import { whole } from "../words/numbers";
import { commentary, isOver, placeOf } from "./commentary";
import { race, type RaceState } from "./race";

export function RaceScreen(): JSX.Element {
  const { words, say } = useWords();
  const state = useStore(race);
  const { heat, clock, running } = state;
  const over = isOver(state.lanes);
  const go = over ? words.race.again : clock > 0 ? words.race.resume : words.race.start;
  return (
    <>
      <div class="stage">
        <div class="bar">
          <Segmented<Heat["goal"]>
            label={words.race.goal}
            value={heat.goal}
            options={[
              { value: "first", label: words.race.first },
              { value: "all", label: words.race.all },
            ]}
            onChange={(goal) => race.change({ goal })}
          />
          <SizePicker size={heat.size} onChange={(size) => race.change({ size })} />
        </div>
        <ul class={`lanes lanes-${heat.methods.length}`}>
          {heat.methods.map((method, index) => (
            <LaneView key={method} method={method} lane={state.lanes[index]} state={state} />
          ))}
        </ul>
        <p class="status" role="status">
          {commentary(state, (lane) => say(methodNamed(lane.method).title), words)}
        </p>
        <div class="actions">
          <Button
            kind="icon"
            icon="restart"
            label={words.restart}
            disabled={clock === 0}
            onClick={() => race.reset()}
          />
          <Button
            kind="primary"
            icon={running ? "pause" : "play"}
            label={running ? words.race.pause : go}
            onClick={() => (running ? race.pause() : race.start())}
          />
          <Button
            kind="icon"
            icon="skip"
            label={words.race.rush}
            disabled={over}
            onClick={() => race.rush()}
          />
        </div>
      </div>
      <div class="panels">
        <Chart state={state} />
        <Entrants heat={heat} />
      </div>
    </>
  );
}

interface LaneProps {
  method: MethodName;
  lane: Lane | undefined;
  state: RaceState;
}

function LaneView({ method, lane, state: { heat, lanes, clock } }: LaneProps): JSX.Element {
  const { words, say, name } = useWords();
  const board = { size: heat.size, blocked: [] };
  // A search that has been through its whole tree ends on an empty board.
  const spent = lane?.outcome === "finished" && !lane.view.marks.isSolved;
  const scene = useMemo(
    () => (lane && !spent ? searchScene(lane.view, "row") : bareScene(board)),
    [heat, lane?.tries, lane?.outcome],
  );
  const queens = lane?.view.queens.map((square) => name(square, heat.size)) ?? [];
  const bySolutions = heat.goal === "all" || (lane?.outcome === "finished" && lane.solutions === 0);
  const score = bySolutions
    ? words.race.found(lane?.solutions ?? 0)
    : words.race.tries(lane?.tries ?? 0);
  return (
    <li>
      <h2>{say(methodNamed(method).title)}</h2>
      <div class="board-box">
        <BoardCanvas
          scene={scene}
          label={words.board(heat.size, queens)}
          glide={clock < 30 ? 90 : 0}
        />
      </div>
      <p>
        {lane?.outcome === "finished" && <Place {...placeOf(lane, lanes)} />}
        {(lane?.outcome === "stuck" || lane?.outcome === "partial") && (
          <b class="badge badge-bad">{words.race[lane.outcome]}</b>
        )}
        {lane?.outcome !== "partial" && <span>{score}</span>}
      </p>
    </li>
  );
}

function Place({ place, isShared }: ReturnType<typeof placeOf>): JSX.Element {
  const { race } = useWords().words;
  return <b class={place === 1 ? "badge" : "badge badge-plain"}>{race.place(place, isShared)}</b>;
}

function Chart({ state: { heat, lanes, clock } }: { state: RaceState }): JSX.Element {
  const { words, say } = useWords();
  const scale = logScale(Math.max(clock, 1e7), 5);
  return (
    <Card name="work" title={words.race.chart}>
      <div class="bars">
        {scale.ticks.map(({ value, labelled }) => (
          <div key={value} class="rule" style={{ left: scale.at(value) }} aria-hidden="true">
            {labelled && <span>{words.brief(value)}</span>}
          </div>
        ))}
        {heat.methods.map((method, index) => {
          const { tries = 0, outcome = "running" } = lanes[index] ?? {};
          return (
            <div key={method} class={`work work-${outcome}`}>
              <p>
                <span>{say(methodNamed(method).title)}</span>
                <b>
                  {outcome !== "running" && (
                    <Icon name={outcome === "finished" ? "check" : "close"} />
                  )}
                  {whole(tries)}
                </b>
              </p>
              <i style={{ width: scale.at(tries) }} />
            </div>
          );
        })}
      </div>
      <p class="note">{words.race.chartNote}</p>
    </Card>
  );
}

function Entrants({ heat }: { heat: Heat }): JSX.Element {
  const { words, say } = useWords();
  return (
    <Card name="entrants" title={words.race.methods}>
      <div class="chips">
        {methods.map(({ name, title, row }) => {
          const chosen = heat.methods.includes(name);
          return (
            <button
              key={name}
              type="button"
              class="button"
              title={say(row.summary)}
              aria-pressed={chosen}
              aria-disabled={chosen && heat.methods.length <= 2}
              onClick={() => race.toggle(name)}
            >
              <Icon name={chosen ? "check" : "plus"} />
              {say(title)}
            </button>
          );
        })}
      </div>
      {heat.methods.some((name) => !methodNamed(name).exhaustive) && (
        <SeedField seed={heat.seed} onChange={(seed) => race.change({ seed })} />
      )}
      <p class="note">{words.race.methodsNote}</p>
    </Card>
  );
}
