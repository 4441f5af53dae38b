import type { JSX } from "preact";
import { methods } from "../engine/methods";
import type { MethodName } from "../engine/types";
import { useWords } from "../words";
import { Select } from "./controls";

interface Props {
  method: MethodName;
  onChange: (method: MethodName) => void;
}

export function MethodPicker({ method, onChange }: Props): JSX.Element {
  const { words, say } = useWords();
  const options = methods.map(({ name, title }) => ({ value: name, label: say(title) }));
  return <Select label={words.method} value={method} options={options} onChange={onChange} />;
}
