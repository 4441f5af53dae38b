import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { methodNamed } from "../engine/methods";
import type { By } from "../engine/types";
import { useStore } from "../state/store";
import { Button, Card, Field, Segmented, Switch } from "../ui/controls";
import { CoordsPicker } from "../ui/CoordsPicker";
import { SeedField } from "../ui/SeedField";
import { useWords } from "../words";
import { HOLDS, player } from "./player";
import { showsMoves } from "./scene";

/** The sideways moves, or the restarts, that a switch allows. */
const ALLOWANCE = 100;

export function Options(): JSX.Element {
  const { words } = useWords();
  const { spec, hold, showTries, moment } = useStore(player);
  const { value: moves } = useStore(showsMoves);
  const { size, queens, blocked } = spec.board;
  const local = !methodNamed(spec.method).exhaustive;
  const hasOwnStart = moment?.frame.hasOwnStart === true;
  const allowance = (name: "sideways" | "restarts"): JSX.Element => (
    <Switch
      label={words.watch[name]}
      on={spec[name] > 0}
      onChange={(on) => player.change({ [name]: on ? ALLOWANCE : 0 })}
    />
  );
  return useMemo(
    () => (
      <Card name="options" title={words.watch.options}>
        <div class="switches">
          {!local && (
            <Switch
              label={words.watch.showTries}
              on={showTries}
              onChange={(on) => player.setShowTries(on)}
            />
          )}
          {local && spec.method !== "genetic" && (
            <Switch
              label={words.watch.showMoves}
              on={moves}
              onChange={(on) => showsMoves.choose(on)}
            />
          )}
          {local && allowance("restarts")}
          {spec.method === "hill-climb" && allowance("sideways")}
        </div>
        {local && <SeedField seed={spec.seed} onChange={(seed) => player.change({ seed })} />}
        <CoordsPicker />
        <Field label={words.watch.order}>
          <Segmented<By>
            label={words.watch.order}
            value={spec.by}
            options={[
              { value: "row", label: words.watch.byRow },
              { value: "file", label: words.watch.byFile },
            ]}
            onChange={(by) => player.change({ by })}
          />
        </Field>
        {!local && (
          <Field label={words.watch.atSolution}>
            <Segmented
              label={words.watch.atSolution}
              value={hold}
              options={HOLDS.map((value) => ({ value, label: words.watch.holds[value] }))}
              onChange={(hold) => player.update({ hold })}
            />
          </Field>
        )}
        {hasOwnStart && (
          <>
            <p class="note">{words.watch.ownStart}</p>
            <Button label={words.watch.randomStart} onClick={() => player.change({ start: [] })} />
          </>
        )}
        {queens.length + blocked.length > 0 && (
          <>
            <p class="note">{words.watch.given(queens.length, blocked.length)}</p>
            <Button
              label={words.watch.emptyBoard}
              onClick={() => player.change({ board: { size, queens: [], blocked: [] } })}
            />
          </>
        )}
        <p class="note">{local ? words.watch.localKey : words.watch.key}</p>
      </Card>
    ),
    [spec, hold, showTries, moves, hasOwnStart, words],
  );
}
