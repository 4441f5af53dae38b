import type { JSX } from "preact";
import { methodNamed, methodNames } from "../engine/methods";
import type { MethodName } from "../engine/types";
import { Choice } from "../state/choices";
import { boardFields, type Fields, formatLink, Link, squareList } from "../state/link";
import { leftAt, show } from "../state/router";
import { useStore } from "../state/store";
import { Button, Card } from "../ui/controls";
import { MethodPicker } from "../ui/MethodPicker";
import { useWords } from "../words";
import type { GameState } from "./game";

// The methods are not known yet when this is loaded.
const chosen = new Choice<MethodName>("hand-over", "backtrack", (it) => typeof it === "string");

/** How the viewer likes a search to be played, whatever its board. */
function habits(): Fields {
  const left = leftAt("watch");
  const keys = ["by", "speed", "show", "hold"];
  return Object.fromEntries(keys.map((key) => [key, left.read(key, (text) => text)]));
}

/** Opens Watch on the viewer's position. A local search starts from a full board, and moves it. */
export function HandOver({ state: { board, survey } }: { state: GameState }): JSX.Element {
  const { words } = useWords();
  const { value } = useStore(chosen);
  const method = methodNames().includes(value) ? value : "backtrack";
  const isStart = !methodNamed(method).exhaustive && board.queens.length >= board.size;
  const startBy = survey?.startBy ?? undefined;
  const isRefused = isStart && survey !== undefined && startBy === undefined;

  function watch(): void {
    const start = { queens: undefined, start: squareList(board.queens, board.size), by: startBy };
    const fields = { ...habits(), ...boardFields(board), method, ...(isStart && start) };
    // A start is worth a look before it moves.
    show("watch", new Link(formatLink("watch", { ...fields, step: isStart ? 0 : undefined })));
    requestAnimationFrame(() => {
      document.querySelector<HTMLElement>(".button-round")?.focus({ preventScroll: true });
    });
  }

  const { handOverNote, startNote, noStart } = words.play;
  return (
    <Card name="hand-over" title={words.play.handOver}>
      <div class="bar">
        <MethodPicker method={method} onChange={(method) => chosen.choose(method)} />
        <Button icon="watch" label={words.play.watch} disabled={isRefused} onClick={watch} />
      </div>
      <p class="note">{isRefused ? noStart : isStart ? startNote : handOverNote}</p>
    </Card>
  );
}
