// What passes between the page and its workers. crates/queenly-wasm has the same shapes.

export type Language = "en" | "zh";

/** Something that the library says, in both languages. */
export type Text<Said = string> = Record<Language, Said>;

/** From 0, with row 0 at the top. */
export type Square = [row: number, column: number];

export interface Setup {
  size: number;
  queens: Square[];
  blocked: Square[];
}

/** How squares are named: `b4`, or by row and column from 0 or from 1. */
export type Coords = "chess" | "0" | "1";

export type By = "row" | "file";

export interface Method {
  name: string;
  exhaustive: boolean;
  title: Text;
  summary: Text;
  code: Record<By, Text<string[]>>;
}

export interface Spec {
  board: Setup;
  method: string;
  by: By;
  seed: number;
  sideways: number;
  restarts: number;
}

/** The events of `queenly trace --json`, with the fields that the page reads. */
export type Action =
  | { event: "place" | "reject" | "remove" | "stay"; square: Square }
  | { event: "move"; from: Square; to: Square }
  | { event: "restart" };

export type Verdict =
  | { event: "solution"; number: number }
  | { event: "refuse"; queens: [Square, Square] }
  | { event: "dead-end"; row?: number; column?: number }
  | { event: "stuck" };

export interface View {
  /** The given queens, then the others in the order of their placement. */
  queens: Square[];
  given: number;
  /** The empty squares that a queen attacks. */
  attacked: Square[];
  attacks: [Square, Square][];
  refused: [square: Square, by: Square][];
  action: Action | null;
  verdict: Verdict | null;
}

export type Position = [tries: number, placements: number, removals: number];

/** `play` is `forward`, but stops at a solution. */
export type Goal =
  | { step: number }
  | { forward: number }
  | { play: number }
  | { back: number }
  | { try: number }
  | { solution: number }
  | { position: Position };

export interface Branch {
  square: Square;
  outcome: "current" | "refused" | "dead" | "fruitful";
  /** The number of its try. */
  tried: number;
}

export interface Found {
  number: number;
  columns: number[];
  /** The same for solutions that turn or flip into each other. */
  family: string;
}

export interface Frame {
  view: View;
  step: number;
  furthest: number;
  position: Position;
  solutions: number;
  /** The share of the tree that is done. A local search has none. */
  fraction: number | null;
  ended: boolean;
  /** False if the time for one call ran out on the way to the goal. */
  arrived: boolean;
  sentence: Text;
  /** The lit line of the pseudocode. */
  line: number | null;
  tree: Branch[][];
  /** The solutions that no earlier frame has carried. */
  found: Found[];
}

export interface Heat {
  size: number;
  methods: string[];
  goal: "first" | "all";
  seed: number;
}

export interface Lane {
  method: string;
  view: View;
  tries: number;
  solutions: number;
  /** `partial`: a local search found its one solution, in a race for them all. */
  outcome: "running" | "finished" | "stuck" | "partial";
}

export interface Advice {
  verdict: "solved" | "possible" | "impossible" | "unknown";
  reason: Text | null;
  hint: Text | null;
  place: Square | null;
  takeBack: Square | null;
  lit: Square[];
}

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
  race: (until: number) => { clock: number; lanes: Lane[] };
  view: (board: Setup) => View;
}

/** These may take as long as they are given. */
export interface SolverCalls {
  advise: (board: Setup, seconds: number) => Advice;
  count: (board: Setup, seconds: number) => Total | undefined;
}

export interface Request {
  name: string;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: string };
