// The viewer's small choices, which are in no link. Each is kept until they choose again.

import { fieldsOf, Saved } from "./storage";
import { Store } from "./store";

/** One of a few values. */
export class Choice<Value extends string | boolean> extends Store<{ value: Value }> {
  readonly #saved: Saved<{ value: Value }>;

  /** `isSound` tells a stored value that can still be chosen. */
  constructor(name: string, usual: Value, isSound: (stored: unknown) => boolean) {
    const saved = new Saved(`choice.${name}`, (stored) => {
      const { value } = fieldsOf(stored);
      return isSound(value) ? { value: value as Value } : undefined;
    });
    super(saved.load() ?? { value: usual });
    this.#saved = saved;
  }

  choose(value: Value): void {
    this.#saved.save({ value });
    this.update({ value });
  }
}

/** A choice among `values`, of which the first is the usual one. */
export function oneOf<const Value extends string | boolean>(
  name: string,
  values: readonly [Value, ...Value[]],
): Choice<Value> {
  return new Choice(name, values[0], (stored) => values.some((value) => value === stored));
}
