import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { bareScene, type Scene } from "../board/scene";
import type { Found, Setup } from "../engine/types";
import { oneOf } from "../state/choices";
import { useStore } from "../state/store";
import { Button, Card, Switch } from "../ui/controls";
import { useWords } from "../words";
import { whole } from "../words/numbers";
import { type Moment, player } from "./player";

const PAGE = 12;

const folding = oneOf("fundamental", [false, true]);

interface Entry {
  found: Found;
  /** How many solutions it stands for, when the gallery is folded. */
  copies?: number;
}

/** The first that was found of each family. */
function fold(solutions: Found[]): Entry[] {
  const families = new Map<string, Required<Entry>>();
  for (const found of solutions) {
    const family = families.get(found.family) ?? { found, copies: 0 };
    family.copies++;
    families.set(found.family, family);
  }
  return [...families.values()];
}

export function Gallery({ moment: { spec, frame, gallery } }: { moment: Moment }): JSX.Element {
  const { words } = useWords();
  const { value: folded } = useStore(folding);
  /** Until the viewer turns a page, the gallery shows the latest. */
  const [turnedTo, turnTo] = useState<number>();
  useEffect(() => turnTo(undefined), [spec, folded]);

  // A solution stays when the viewer goes back, so that it can be visited again.
  const entries = useMemo<Entry[]>(
    () => (folded ? fold(gallery) : gallery.map((found) => ({ found }))),
    [gallery, folded],
  );
  const lastPage = Math.max(0, Math.ceil(entries.length / PAGE) - 1);
  const page = Math.min(turnedTo ?? lastPage, lastPage);
  const shown = entries.slice(page * PAGE, (page + 1) * PAGE);
  const current = frame.view.marks.isSolved ? frame.solutions : undefined;
  return (
    <Card
      name="gallery"
      title={words.watch.gallery}
      action={<Switch label={words.watch.fold} on={folded} onChange={(on) => folding.choose(on)} />}
    >
      {/* Above the solutions, so that it stays under the finger however many a page has. */}
      {lastPage > 0 && (
        <div class="pager">
          <Button
            kind="icon"
            icon="back"
            label={words.watch.earlier}
            disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          />
          {whole(page * PAGE + 1)}–{whole(page * PAGE + shown.length)} / {whole(entries.length)}
          <Button
            kind="icon"
            icon="forward"
            label={words.watch.later}
            disabled={page === lastPage}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      )}
      {shown.length === 0 ? (
        <p class="note">{frame.ended ? words.watch.noneAtAll : words.watch.noneYet}</p>
      ) : (
        <ol class="gallery">
          {shown.map((entry) => (
            <Thumbnail
              key={entry.found.number}
              board={spec.board}
              current={entry.found.number === current}
              {...entry}
            />
          ))}
        </ol>
      )}
      {folded && shown.length > 0 && (
        <p class="note">{words.watch.folded(entries.length, gallery.length)}</p>
      )}
      {frame.solutions > gallery.length && (
        <p class="note">{words.watch.onlyFirst(gallery.length)}</p>
      )}
    </Card>
  );
}

function Thumbnail(props: Entry & { board: Setup; current: boolean }): JSX.Element {
  const { found, copies, board, current } = props;
  const { words } = useWords();
  const scene = useMemo<Scene>(
    () => ({
      ...bareScene(board),
      pieces: found.columns.map((column, row) => ({
        key: `${row}`,
        square: [row, column],
        look: "placed",
      })),
    }),
    [found],
  );
  const name = words.watch.solution(found.number);
  return (
    <li>
      <button
        type="button"
        aria-label={copies ? `${name}, ${words.watch.copies(copies)}` : name}
        aria-current={current}
        onClick={() => void player.go({ solution: found.number })}
      >
        <span class="board-box">
          <BoardCanvas scene={scene} />
        </span>
        #{whole(found.number)} {copies && <small>×{copies}</small>}
      </button>
    </li>
  );
}
