import type { JSX } from "preact";
import { MAX_SEED } from "../state/link";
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
            if (field.reportValidity()) onChange(field.valueAsNumber);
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
