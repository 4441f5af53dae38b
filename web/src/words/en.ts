import type { By, Coords } from "../engine/types";
import { briefly, roughly, whole } from "./numbers";
import * as puzzle from "./puzzle";

const brief = briefly("en");
const list = new Intl.ListFormat("en-GB");

function some(count: number | string, one: string, many = `${one}s`): string {
  return `${whole(count)} ${String(count) === "1" ? one : many}`;
}

export const en = {
  tag: "en",
  brief,
  screens: { watch: "Watch", play: "Play", puzzle: "Puzzles", race: "Race", count: "Count" },
  navigation: "Screens",
  otherLanguage: { tag: "zh-Hans", name: "中文" },
  toTheme: { light: "Light theme", dark: "Dark theme" },
  close: "Close",
  damagedLink: (parts: string) => `Part of this link is damaged, and was left out: ${parts}`,
  lostPlace: "This search never reaches the step in the link, so it opens at the nearest.",
  failed: (cause: string) => `Something went wrong. Reload the page to go on. (${cause})`,
  notLoaded: "A part of Queenly did not load. Check your connection, and reload the page.",
  cannotStart: "Queenly could not start. It needs a browser from 2024 or later.",

  size: "Board size",
  smaller: "Smaller board",
  larger: "Larger board",
  method: "Method",
  board: (size: number, queens: string[]) =>
    `${size} by ${size} board. ${queens.length ? `Queens on ${queens.join(", ")}.` : "No queens."}`,
  tries: "Tries",
  placements: "Placements",
  solutions: "Solutions",
  restart: "Start again",
  coords: { title: "Coordinates", chess: "Chess", 0: "From 0", 1: "From 1" },

  share: {
    title: "Share",
    notes: {
      watch: "The link reopens this search at this step.",
      play: "The link reopens this position.",
      puzzle: "The link holds this puzzle, without your marks.",
      race: "The link reopens this race at this moment.",
      count: "The link holds the last size, and no totals: each device counts for itself.",
    },
    address: "Link",
    copyLink: "Copy link",
    copyEmbed: "Copy code to embed",
    copied: "Copied.",
    copyByHand: "It is selected above: copy it from there.",
    picture: "Save the board as a picture",
    gif: "Save the search as a GIF",
    making: (percent: string) => `Making the GIF… ${percent}`,
    saved: "Saved.",
    gifSaved: "The GIF is saved.",
    sampled: (frames: number, steps: number) =>
      `The GIF is saved. It shows ${whole(frames)} frames, sampled from ${some(steps, "step")}.`,
  },

  watch: {
    play: "Play",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    nextSolution: "Next solution",
    toEnd: "To the end",
    seeking: "Searching…",
    step: "Step",
    options: "Options",
    stepOf: (step: number) => `Step ${whole(step)}`,
    ofAll: (steps: number) => `of ${whole(steps)}`,
    ofMore: (steps: number) => `of over ${whole(steps)}`,
    solution: (number: number) => `Solution ${whole(number)}`,
    speed: "Speed",
    rate: (steps: number) => (steps === Infinity ? "Max" : `${brief(steps)}/s`),
    showTries: "Show tries",
    explored: "Explored",
    conflicts: "Attacking pairs",
    temperature: "Temperature",
    panel: "Panel",
    panels: {
      tree: "Tree",
      code: "Code",
      memory: "Array",
      gallery: "Solutions",
      options: "Options",
    },
    key: "On the board, a dot is an attacked square, × one that this step refuses, and a dash one that was tried and given up.",
    localKey:
      "A number is the attacking pairs that a move to its square would leave. The best moves are boxed, and a dashed ring is a move that was turned down. A dashed line is a child’s cut.",

    order: "Order",
    byRow: "By row",
    byFile: "By file",
    seed: "Seed",
    newSeed: "New random start",
    sideways: "Sideways moves",
    restarts: "Restart when stuck",
    badSeed: (most: number, kept: number) =>
      `A seed is a whole number from 0 to ${most}. It is still ${kept}.`,
    showMoves: "Show what each move leaves",
    atSolution: "At a solution",
    holds: { wait: "Wait 2 s", pause: "Pause", no: "Play on" },
    ownStart: "It starts from your queens, and may move them.",
    randomStart: "Use a random start",
    unfitStart:
      "Your queens cannot be the start in this order: it needs them in different rows (or files), on free squares. This is a random start.",
    given: (queens: number, blocked: number) =>
      `From your position: ${some(queens, "queen")}, ${some(blocked, "blocked square")}.`,
    emptyBoard: "Use an empty board",

    tree: "Search tree",
    treeNote: "Tap a node to go to that step.",
    node: {
      current: "current line",
      refused: "refused",
      dead: "dead end",
      fruitful: "has solutions",
    },

    plotTab: "Plot",
    plot: "Attacking pairs over time",
    plotted: (first: number, last: number, steps: number) =>
      `From ${some(first, "attacking pair")} to ${whole(last)}, in ${some(steps, "step")}.`,
    notFull: "The plot begins once the board is full.",
    family: "The parents and their child",
    pairs: (count: number) => some(count, "pair"),

    memory: "In memory",
    array: "Array",
    matrix: "Matrix",
    arrayNote: (by: By, coords: Coords): string => {
      const [row, column] = coords === "chess" ? ["rank", "file"] : ["row", "column"];
      const [index, value] = by === "row" ? [row, column] : [column, row];
      return `For each ${index}, the ${value} of its queen.`;
    },
    origin: (coords: Coords): string =>
      coords === "chess"
        ? "A program numbers them from 0: choose that under Options."
        : `Row ${coords} is at the top, and column ${coords} at the left.`,
    matrixNote: "1 for a queen, 0 for an empty square.",

    gallery: "Solutions found",
    fold: "Fundamental only",
    noneYet: "None yet. Each one that the search finds is kept here.",
    noneAtAll: "The search has ended without one.",
    folded: (classes: number, solutions: number) =>
      `${some(solutions, "solution")} ${solutions === 1 ? "folds" : "fold"} into ${whole(classes)}, by turning and flipping the board.`,
    copies: (count: number) => `${whole(count)} found of its kind`,
    onlyFirst: (kept: number) => `The first ${whole(kept)} are kept.`,
    earlier: "Earlier solutions",
    later: "Later solutions",
  },

  play: {
    tool: "A tap places",
    queen: "Queen",
    block: "Block",
    undo: "Undo",
    hint: "Hint",
    clear: "Clear",
    goal: (size: number) =>
      size === 1 ? "Tap to place a queen." : `Tap to place ${size} queens, none attacking another.`,
    placed: (queens: number, size: number) => `${queens} of ${some(size, "queen")} placed.`,
    thinking: "Thinking…",
    solved: "Solved!",
    possible: "Can be completed",
    impossible: "Cannot be completed",
    unknown: "Too hard to tell here",
    noHint: "No hint was found in time.",
    ways: (count: string) => `Can be completed in ${some(count, "way")}`,
    counting: "Counting the ways…",
    tooMany: "Counting the ways would take too long.",
    square: { queen: "queen", attacked: "attacked", blocked: "blocked", safe: "safe" },
    underAttack: "queen, under attack",
    board: "Board",
    handOver: "Let a method continue",
    handOverNote:
      "It keeps your queens and your blocked squares. Fill the board, and a local search will start from it.",
    startNote: "It starts from your board, and may move your queens.",
    noStart: "A local search needs one queen in each row, or one in each file.",
    zoomed: "Now tap a square.",
    wholeBoard: "Whole board",
    watch: "Watch",
    rules: "The puzzle",
    rulesNote:
      "A queen attacks along her row, her column and both diagonals. Dots mark the squares under attack. A blocked square can hold no queen, but stops no attack.",
  },

  puzzle: puzzle.en,

  race: {
    goal: "Finish line",
    first: "Find one",
    all: "Find all",
    methods: "Methods",
    methodsNote:
      "All get the same number of tries, where a try is one square examined. The clock doubles its speed every second.",
    start: "Start the race",
    pause: "Pause",
    resume: "Continue",
    again: "Race again",
    rush: "Skip to the end",
    chart: "Work done, in tries",
    chartNote: "Each line of the scale is ten times the last.",
    tries: (count: number) => some(count, "try", "tries"),
    found: (count: number) => some(count, "solution"),
    place: (place: number, isShared: boolean) =>
      `${isShared ? "=" : ""}${place}${["", "st", "nd", "rd"][place] ?? "th"}`,
    stuck: "Stuck",
    partial: "Finds only one",
    ready: "Which method needs the least work?",
    running: "Racing on the same clock…",
    leader: (method: string, tries: number) =>
      `${method} is done after ${some(tries, "try", "tries")}.`,
    result: (winner: string, last: string, ratio: number) =>
      `${winner} wins. ${last} needed ${roughly(ratio)} times the work.`,
    closeResult: (winner: string, last: string, more: number) =>
      `${winner} wins. ${last} needed ${some(more, "more try", "more tries")}.`,
    sharedLead: (methods: string[], tries: number) =>
      `${list.format(methods)} share first place, with ${some(tries, "try", "tries")}.`,
    tie: "A tie: they did the same work.",
    noWinner: "None of them reached the finish.",
  },

  count: {
    title: "How many solutions?",
    note: "Nothing is looked up. This device counts each board, and times itself.",
    upTo: "Count up to",
    start: "Count",
    again: "Count again",
    stop: "Stop",
    resume: "Continue",
    totals: "Totals",
    size: "N",
    time: "Time",
    ready: "Ready to count.",
    working: (size: number) => `Counting ${size}×${size}…`,
    stopped: (size: number) => `Stopped during ${size}×${size}.`,
    done: (size: number, count: string) => `${size}×${size} has ${some(count, "solution")}.`,
    chart: "Solutions by board size",
    chartNote: "Each line of the scale is ten times the last.",
    milliseconds: "ms",
    seconds: "s",
  },
};

export type Words = typeof en;
