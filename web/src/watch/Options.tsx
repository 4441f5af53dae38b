import type { JSX } from "preact";
import { methodNamed } from "../engine/methods";
import type { By } from "../engine/types";
import { useMemo } from "preact/hooks";
import { useStore } from "../state/store";
import { Button, Card, Segmented, Switch } from "../ui/controls";
import { SeedField } from "../ui/SeedField";
import { useWords } from "../words";
import { player } from "./player";

/** The sideways moves, or the restarts, that a switch allows. */
const ALLOWANCE = 100;

export function Options(): JSX.Element {
  const { words } = useWords();
  const { spec, hold } = useStore(player);
  const { size, queens, blocked } = spec.board;
  const local = !methodNamed(spec.method).exhaustive;
  const allowance = (name: "sideways" | "restarts"): JSX.Element => (
    <Switch
      label={words.watch[name]}
      on={spec[name] > 0}
      onChange={(on) => player.change({ [name]: on ? ALLOWANCE : 0 })}
    />
  );
  return useMemo(
    () => (
      <Card
        name="options"
        title={words.watch.options}
        action={
          <Segmented<By>
            label={words.watch.order}
            value={spec.by}
            options={[
              { value: "row", label: words.watch.byRow },
              { value: "file", label: words.watch.byFile },
            ]}
            onChange={(by) => player.change({ by })}
          />
        }
      >
        <div class="switches">
          <Switch label={words.watch.hold} on={hold} onChange={(hold) => player.update({ hold })} />
          {local && allowance("restarts")}
          {spec.method === "hill-climb" && allowance("sideways")}
        </div>
        {local && <SeedField seed={spec.seed} onChange={(seed) => player.change({ seed })} />}
        {queens.length + blocked.length > 0 && (
          <>
            <p class="note">{words.watch.given(queens.length, blocked.length)}</p>
            <Button
              label={words.watch.emptyBoard}
              onClick={() => player.change({ board: { size, queens: [], blocked: [] } })}
            />
          </>
        )}
      </Card>
    ),
    [spec, hold, words],
  );
}
