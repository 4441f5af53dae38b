import type { JSX } from "preact";
import { useWords } from "../words";
import { percent, whole } from "../words/numbers";
import type { Moment } from "./player";

export function Counters({ moment: { spec, frame } }: { moment: Moment }): JSX.Element {
  const { words } = useWords();
  const [tries, placements] = frame.position;
  const counters = [
    [words.tries, whole(tries)],
    [words.placements, whole(placements)],
    spec.method === "anneal"
      ? [words.watch.temperature, frame.local?.temperature ?? "–"]
      : [words.solutions, whole(frame.solutions)],
    frame.fraction === null
      ? [words.watch.conflicts, whole(frame.view.attacks.length)]
      : [words.watch.explored, percent(frame.fraction)],
  ];
  return (
    <dl class={tries < 1e6 ? "counters" : "counters counters-long"}>
      {counters.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
