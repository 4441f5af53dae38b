import { expect, test } from "vitest";
import { upTo } from "../../src/board/squares";
import {
  merged,
  MOST_UNDOS,
  moved,
  position,
  positionLink,
  resized,
  storedHistory,
  undone,
} from "../../src/play/history";

const queenAt = (at) => ({ size: 32, queens: [[at >> 5, at & 31]], blocked: [] });
const played = (...squares) =>
  squares.map(queenAt).reduce(moved, { board: positionLink(queenAt(0)), past: [] });

test("undo goes back move by move, and stops at the first position", () => {
  expect(undone(played(1, 2))).toEqual(played(1));
  expect(undone(played())).toEqual(played());
  expect(played(1, 1)).toEqual(played(1));
});

test("a long history forgets its oldest positions", () => {
  const { past } = played(...upTo(MOST_UNDOS + 10));
  expect([past.length, position(past[0])]).toEqual([MOST_UNDOS, queenAt(9)]);
});

test("another tab's positions can be reached by undo", () => {
  const { board, past } = merged(played(1, 2), played(1, 7));
  expect([...past, board].map(position)).toEqual([7, 0, 1, 2].map(queenAt));
});

test("another size keeps the squares that fit, by their names", () => {
  const board = position("#play?n=8&queens=b4,h1,a8&blocked=c6");
  expect(positionLink(resized(board, 6))).toBe("#play?v=1&n=6&queens=b4&blocked=c6");
  expect(resized(resized(board, 12), 8)).toEqual(board);
});

test("what is sound in a stored history is kept", () => {
  expect(storedHistory({ board: "#play", past: [3, "#a", null] }).past).toEqual(["#a"]);
  expect([null, 7, [], { past: [] }].map(storedHistory)).toEqual(Array(4).fill(undefined));
});
