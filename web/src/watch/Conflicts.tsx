import type { JSX } from "preact";
import { legible } from "../board/names";
import type { Family, Sample } from "../engine/types";
import { Card } from "../ui/controls";
import { useWords } from "../words";
import { whole } from "../words/numbers";
import type { Moment } from "./player";

/** What a local search has in place of a tree: its attacking pairs over time, and its breeding. */
export function Conflicts({ moment: { frame } }: { moment: Moment }): JSX.Element {
  const { words, say, pick } = useWords();
  const { history = [], moves, family } = frame.local ?? {};
  const relatives = family && pick(family);
  return (
    <Card name="conflicts" title={words.watch.plot}>
      {relatives && <Relatives family={relatives} />}
      <Plot history={history} />
      {history.length === 0 && <p class="note">{words.watch.notFull}</p>}
      {moves && <p class="note">{say(moves.sentence)}</p>}
    </Card>
  );
}

function Plot({ history }: { history: Sample[] }): JSX.Element {
  const { words } = useWords();
  const [first, last] = [history[0], history.at(-1)];
  const [from, to] = [first?.step ?? 0, last?.step ?? 0];
  const most = Math.max(1, ...history.map(({ conflicts }) => conflicts));
  const points = history.map(
    ({ step, conflicts }) => `${(step - from) / (to - from || 1)} ${1 - conflicts / most}`,
  );
  const label = first && last && words.watch.plotted(first.conflicts, last.conflicts, to - from);
  return (
    <div class="plot" role="img" aria-label={label ?? words.watch.notFull}>
      <p class="plot-scale">
        <span>{whole(most)}</span>
        <span>0</span>
      </p>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        {last && <path d={`M${points.join("L")}`} />}
        {last && <path class="plot-now" d={`M${points.at(-1)}h0`} />}
      </svg>
      <p class="plot-steps">
        <span>{words.watch.stepOf(from)}</span>
        <b>{words.watch.conflicts}</b>
        <span>{words.watch.stepOf(to)}</span>
      </p>
    </div>
  );
}

/** The parents over their child. The genes that she inherits are bold, and her mutation ringed. */
function Relatives({ family: { boards, cut, mutation } }: { family: Family }): JSX.Element {
  const { words } = useWords();
  const look = (board: number, gene: number): string => {
    const parent = gene < cut ? 0 : 1;
    const kind = board === 2 && gene === mutation ? "gene-mutated" : `gene-${parent}`;
    return `${board === 2 || board === parent ? kind : ""} ${gene === cut ? "gene-cut" : ""}`;
  };
  return (
    <div class="family" role="group" aria-label={words.watch.family} tabIndex={0}>
      <table>
        <tbody>
          {boards.map(({ name, genes, conflicts }, board) => (
            <tr>
              <th scope="row">{name}</th>
              {genes.map((gene, at) => (
                <td class={look(board, at)}>{legible(gene)}</td>
              ))}
              <td class="family-pairs">{words.watch.pairs(conflicts)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
