import type { JSX } from "preact";
import { chooseCoords, COORDS } from "../state/preferences";
import { useWords } from "../words";
import { Field, Segmented } from "./controls";

export function CoordsPicker(): JSX.Element {
  const { words, coords } = useWords();
  const options = COORDS.map((value) => ({ value, label: words.coords[value] }));
  return (
    <Field label={words.coords.title}>
      <Segmented
        label={words.coords.title}
        value={coords}
        options={options}
        onChange={chooseCoords}
      />
    </Field>
  );
}
