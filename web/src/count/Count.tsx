import type { JSX } from "preact";
import { upTo } from "../board/squares";
import { useStore } from "../state/store";
import { Button, Card, Field, SizePicker } from "../ui/controls";
import { logScale } from "../ui/logScale";
import { useWords } from "../words";
import type { Words } from "../words/en";
import { percent, roughly, whole } from "../words/numbers";
import { counter, type CounterState, MAX_COUNTED } from "./counter";

export function Count(): JSX.Element {
  const { words } = useWords();
  const all = useStore(counter);
  const state = { ...all, totals: all.totals.slice(0, all.last) };
  const { last, totals, phase } = state;
  const counting = phase === "counting";
  const again = totals.length >= last ? words.count.again : words.count.resume;
  return (
    <>
      <div class="stage">
        <div class="intro">
          <h2>{words.count.title}</h2>
          <p class="note">{words.count.note}</p>
        </div>
        <div class="bar">
          <Button
            kind="primary"
            icon={counting ? "stop" : "play"}
            label={counting ? words.count.stop : totals.length ? again : words.count.start}
            onClick={() => (counting ? counter.stop() : void counter.start())}
          />
          <Field label={words.count.upTo}>
            <SizePicker
              label={words.count.upTo}
              size={last}
              max={MAX_COUNTED}
              onChange={(size) => counter.setLast(size)}
            />
          </Field>
        </div>
        <p class="status" role="status">
          {status(state, words)}
        </p>
        <Chart state={state} />
      </div>
      <div class="panels">
        <Totals state={state} />
      </div>
    </>
  );
}

function status({ totals, phase, size }: CounterState, { count }: Words): string {
  if (phase === "counting") return count.working(size);
  if (phase === "stopped") return count.stopped(size);
  const latest = totals.at(-1);
  return latest ? count.done(totals.length, latest.solutions) : count.ready;
}

function duration(seconds: number, { count }: Words): string {
  if (seconds < 0.001) return `<1 ${count.milliseconds}`;
  if (seconds < 1) return `${Math.round(seconds * 1000)} ${count.milliseconds}`;
  return `${roughly(seconds)} ${count.seconds}`;
}

/** The table says the same, so a screen reader skips the bars. */
function Chart({ state: { last, totals, phase, size } }: { state: CounterState }): JSX.Element {
  const { words } = useWords();
  const values = totals.map((total) => Number(total.solutions));
  const scale = logScale(Math.max(1, ...values), 12);
  return (
    <Card name="growth" title={words.count.chart}>
      <div class="columns" aria-hidden="true">
        {scale.ticks.map(({ value, labelled }) => (
          <div key={value} class="rule" style={{ bottom: scale.at(value) }}>
            {labelled && <span>{words.brief(value)}</span>}
          </div>
        ))}
        {upTo(last).map((index) => (
          <div
            key={index}
            class={phase === "counting" && index + 1 === size ? "column busy" : "column"}
          >
            <i style={{ height: scale.at(values[index] ?? 0) }} />
            {(last <= 12 || index % 2 === 1) && <span>{index + 1}</span>}
          </div>
        ))}
      </div>
      <p class="note">{words.count.chartNote}</p>
    </Card>
  );
}

function Totals({ state }: { state: CounterState }): JSX.Element {
  const { words } = useWords();
  const { last, totals, phase, size, progress } = state;
  const pending = progress === undefined ? "…" : percent(progress);
  return (
    <Card name="totals" title={words.count.totals}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.count.size}</th>
            <th scope="col">{words.solutions}</th>
            <th scope="col">{words.count.time}</th>
          </tr>
        </thead>
        <tbody>
          {upTo(last).map((index) => {
            const total = totals[index];
            const busy = phase === "counting" && index + 1 === size;
            return (
              <tr key={index} class={total ? "counted" : undefined}>
                <th scope="row">{index + 1}</th>
                <td>{busy ? pending : total ? whole(total.solutions) : "–"}</td>
                <td>{total ? duration(total.seconds, words) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Card>
  );
}
