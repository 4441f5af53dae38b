import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { upTo } from "../board/squares";
import { Card, Segmented } from "../ui/controls";
import { useWords } from "../words";
import type { Moment } from "./player";

type Form = "array" | "matrix";

/** The board as a program holds it. */
export function Memory({ moment }: { moment: Moment }): JSX.Element {
  const { words } = useWords();
  const { method, by } = moment.spec;
  const [chosen, choose] = useState<Form>();
  useEffect(() => choose(undefined), [method]);
  const form = chosen ?? (method === "grid" ? "matrix" : "array");
  const forms = (["array", "matrix"] as const).map((value) => ({
    value,
    label: words.watch[value],
  }));
  return (
    <Card
      name="memory"
      title={words.watch.memory}
      action={
        <Segmented label={words.watch.memory} value={form} options={forms} onChange={choose} />
      }
    >
      {form === "array" ? <Cells moment={moment} /> : <Matrix moment={moment} />}
      <p class="note">
        {form === "array" ? words.watch.arrayNote(by === "file") : words.watch.matrixNote}
      </p>
    </Card>
  );
}

function Cells({ moment: { spec, frame } }: { moment: Moment }): JSX.Element {
  const [index, value] = spec.by === "row" ? ([0, 1] as const) : ([1, 0] as const);
  const held = new Map(frame.view.queens.map((square) => [square[index], square[value]]));
  return (
    <dl class="array">
      {upTo(spec.board.size).map((at) => (
        <div class={held.has(at) ? "held" : undefined}>
          <dt>{at}</dt>
          <dd>{held.get(at) ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Matrix({ moment: { spec, frame } }: { moment: Moment }): JSX.Element {
  const { size } = spec.board;
  // Runs of zeros are plain text, so that a large matrix is cheap to draw.
  const line = (row: number): (JSX.Element | string)[] => {
    const columns = frame.view.queens.filter(([at]) => at === row).map(([, column]) => column);
    const digits = upTo(size).map((column) => (columns.includes(column) ? "1" : "0"));
    return `${digits.join(" ")}\n`.split(/(1)/).map((part) => (part === "1" ? <b>1</b> : part));
  };
  return (
    <div class="matrix">
      <pre style={{ "--size": size }}>{upTo(size).map(line)}</pre>
    </div>
  );
}
