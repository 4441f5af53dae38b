import type { JSX } from "preact";
import { columnLabel, rowLabel } from "../board/names";
import { upTo } from "../board/squares";
import { oneOf } from "../state/choices";
import { useStore } from "../state/store";
import { Card, Segmented } from "../ui/controls";
import { useWords } from "../words";
import type { Moment } from "./player";

/** Until the viewer chooses, each method shows the form that it uses. */
const chosen = oneOf("memory", ["own", "array", "matrix"]);

/** The board as a program holds it. Its indices and values are those on the board's edge. */
export function Memory({ moment }: { moment: Moment }): JSX.Element {
  const { words, coords } = useWords();
  const { method, by } = moment.spec;
  const { value } = useStore(chosen);
  const form = value !== "own" ? value : method === "grid" ? "matrix" : "array";
  const forms = (["array", "matrix"] as const).map((value) => ({
    value,
    label: words.watch[value],
  }));
  return (
    <Card
      name="memory"
      title={words.watch.memory}
      action={
        <Segmented
          label={words.watch.memory}
          value={form}
          options={forms}
          onChange={(form) => chosen.choose(form)}
        />
      }
    >
      {form === "array" ? <Cells moment={moment} /> : <Matrix moment={moment} />}
      <p class="note">
        {form === "array" ? words.watch.arrayNote(by, coords) : words.watch.matrixNote}{" "}
        {words.watch.origin(coords)}
      </p>
    </Card>
  );
}

function Cells({ moment: { spec, frame } }: { moment: Moment }): JSX.Element {
  const { coords } = useWords();
  const { size } = spec.board;
  const label = (axis: 0 | 1, at: number): string =>
    axis === 0 ? rowLabel(at, size, coords) : columnLabel(at, coords);
  const [index, value] = spec.by === "row" ? ([0, 1] as const) : ([1, 0] as const);
  const held = new Map(
    frame.view.queens.map((queen) => [queen[index], label(value, queen[value])]),
  );
  return (
    <dl class="array">
      {upTo(size).map((at) => (
        <div class={held.has(at) ? "held" : undefined}>
          <dt>{label(index, at)}</dt>
          <dd>{held.get(at) ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Matrix({ moment: { spec, frame } }: { moment: Moment }): JSX.Element {
  const { coords } = useWords();
  const { size } = spec.board;
  const columns = upTo(size).map((column) => columnLabel(column, coords));
  // Where labels have two characters, only every second column has room for one.
  const every = columns.at(-1)?.length ?? 1;
  const heading = columns.filter((_, at) => at % every === 0).map((it) => it.padEnd(2 * every));
  // Runs of zeros are plain text, so that a large matrix is cheap to draw.
  const line = (row: number): (JSX.Element | string)[] => {
    const filled = frame.view.queens.filter(([at]) => at === row).map(([, column]) => column);
    const digits = upTo(size).map((column) => (filled.includes(column) ? "1" : "0"));
    const cells = ` ${digits.join(" ")}\n`.split(/(1)/);
    const index = <i>{rowLabel(row, size, coords).padStart(2)}</i>;
    return [index, ...cells.map((part) => (part === "1" ? <b>1</b> : part))];
  };
  return (
    <div class="matrix">
      <pre style={{ "--size": size + 2 }}>
        <i>{`   ${heading.join("").trimEnd()}\n`}</i>
        {upTo(size).map(line)}
      </pre>
    </div>
  );
}
