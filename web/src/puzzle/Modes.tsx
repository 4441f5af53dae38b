import type { JSX } from "preact";
import { show } from "../state/router";
import { Segmented } from "../ui/controls";
import { useWords } from "../words";

type Mode = "play" | "puzzle";

/** The two halves of Play. */
export function Modes({ mode }: { mode: Mode }): JSX.Element {
  const { words } = useWords();

  function change(mode: Mode): void {
    show(mode);
    // The other screen has a switch of its own, which takes over the focus.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".modes :checked")?.focus());
  }

  return (
    <div class="modes">
      <Segmented<Mode>
        label={words.puzzle.modes}
        value={mode}
        options={[
          { value: "play", label: words.puzzle.free },
          { value: "puzzle", label: words.puzzle.puzzles },
        ]}
        onChange={change}
      />
    </div>
  );
}
