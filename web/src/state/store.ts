import { useLayoutEffect, useState } from "preact/hooks";

/** A value that changes in one place, and tells those who draw it. */
export class Store<State extends object> {
  #state: State;
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  update(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** A store's state, for a component that is drawn again when it changes. */
export function useStore<State extends object>(store: Store<State>): State {
  const [, setSeen] = useState(store.state);
  useLayoutEffect(() => {
    setSeen(store.state);
    return store.listen(() => setSeen(store.state));
  }, [store]);
  return store.state;
}
