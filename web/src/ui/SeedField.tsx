import type { JSX } from "preact";
import { MAX_SEED } from "../state/link";
import { notify } from "../state/notice";
import { useWords } from "../words";
import { Button } from "./controls";

interface Props {
  seed: number;
  onChange: (seed: number) => void;
}

export function SeedField({ seed, onChange }: Props): JSX.Element {
  const { words } = useWords();
  return (
    <div class="seed">
      <label>
        {words.watch.seed}
        {/* Not `value`, which a running search would write back over what is being typed. */}
        <input
          key={seed}
          type="number"
          required
          min={0}
          max={MAX_SEED}
          defaultValue={seed}
          onChange={({ currentTarget: field }) => {
            if (field.checkValidity()) return onChange(field.valueAsNumber);
            // The field always names the seed of what is shown.
            field.valueAsNumber = seed;
            notify((words) => words.watch.badSeed(MAX_SEED, seed));
          }}
        />
      </label>
      <Button
        kind="icon"
        icon="dice"
        label={words.watch.newSeed}
        onClick={() => onChange(Math.floor(Math.random() * 10_000))}
      />
    </div>
  );
}
