import { briefly, roughly, whole } from "./numbers";
import * as puzzle from "./puzzle";

const brief = briefly("en");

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
  cannotStart: (cause: string) =>
    `Queenly could not start. It needs a browser from 2024 or later, and a connection the first time. (${cause})`,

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

  share: {
    title: "Share",
    note: "The link reopens exactly what you see now.",
    address: "Link",
    copyLink: "Copy link",
    copyEmbed: "Copy code to embed",
    copied: "Copied.",
    copyByHand: "It is selected above: copy it from there.",
    picture: "Save the board as a picture",
    gif: "Save the search as a GIF",
    making: (percent: string) => `Making the GIF… ${percent}`,
    saved: "Saved.",
    sampled: (frames: number, steps: number) =>
      `Saved. It shows ${whole(frames)} frames, sampled from ${some(steps, "step")}.`,
  },

  watch: {
    play: "Play",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    nextSolution: "Next solution",
    seeking: "Searching…",
    step: "Step",
    options: "Options",
    stepOf: (step: number) => `Step ${whole(step)}`,
    solution: (number: number) => `Solution ${whole(number)}`,
    speed: "Speed",
    rate: (steps: number) => (steps === Infinity ? "Max" : `${brief(steps)}/s`),
    rateInFull: (steps: number) =>
      steps === Infinity ? "As fast as it goes" : `${some(steps, "step")} a second`,
    showTries: "Show tries",
    explored: "Explored",
    conflicts: "Attacking pairs",

    order: "Order",
    byRow: "By row",
    byFile: "By file",
    seed: "Seed",
    newSeed: "New random start",
    sideways: "Sideways moves",
    restarts: "Restart when stuck",
    hold: "Pause on solutions",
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

    memory: "In memory",
    array: "Array",
    matrix: "Matrix",
    arrayNote: (byFile: boolean): string =>
      byFile
        ? "For each column, the row of its queen, counted from 0."
        : "For each row, the column of its queen, counted from 0.",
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
    placed: (queens: number, size: number) => `${queens} of ${size} queens placed.`,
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
    handOverNote: "It keeps your queens and your blocked squares.",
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
    place: (place: number) => `${place}${["", "st", "nd", "rd"][place] ?? "th"}`,
    stuck: "Stuck",
    partial: "Finds only one",
    ready: "Which method needs the least work?",
    running: "Racing on the same clock…",
    leader: (method: string, tries: number) =>
      `${method} is done after ${some(tries, "try", "tries")}.`,
    result: (winner: string, last: string, ratio: number) =>
      `${winner} wins. ${last} needed ${roughly(ratio)} times the work.`,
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
