// What passes between the page and its workers. `cargo xtask site` generates the library's types.

import type {
  Advice,
  Frame,
  Goal,
  Heat,
  Method,
  Setup,
  Spec,
  Standings,
  Survey,
  Text,
} from "../../wasm/types";

export type * from "../../wasm/types";

export type Language = keyof Text["chess"];

export type Position = Frame["position"];

export interface Total {
  /** In decimal, since it may pass 2^53. */
  solutions: string;
  seconds: number;
}

export interface SearchCalls {
  methods: () => Method[];
  /** Sets up the search that `go` and `goOn` walk. */
  watch: (spec: Spec) => void;
  go: (goal: Goal, showTries: boolean) => Frame;
  goOn: () => Frame;
  /** Sets up the searches that `race` runs. */
  lineUp: (heat: Heat) => void;
  race: (until: number) => Standings;
  survey: (board: Setup) => Survey;
}

/** These may take as long as they are given. */
export interface SolverCalls {
  advise: (board: Setup, seconds: number) => Advice | null;
  count: (board: Setup, seconds: number) => Total | undefined;
}

export interface Request {
  name: string;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: string };
