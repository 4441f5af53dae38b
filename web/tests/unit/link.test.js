import { expect, test } from "vitest";
import { legible, squareLabel } from "../../src/board/names";
import { namedSquare, squareName, upTo } from "../../src/board/squares";
import { boardFields, formatLink, Link } from "../../src/state/link";
import { isAt, placeOf } from "../../src/watch/place";

test("every square's name reads back", () => {
  for (const row of upTo(32))
    for (const column of upTo(32))
      expect(namedSquare(squareName([row, column], 32), 32)).toEqual([row, column]);
});

test("squares are labelled in each kind of coordinates", () => {
  const labels = ["chess", "0", "1"].map((coords) => squareLabel([4, 1], 8, coords));
  expect(labels).toEqual(["b4", "(4,1)", "(5,2)"]);
  expect(legible("All of file l: l4, l 线 and al1 will lose")).toBe(
    "All of file ℓ: ℓ4, ℓ 线 and al1 will lose",
  );
});

test("a board goes through a link, and through what mail and chat make of it", () => {
  const board = { size: 6, queens: [[2, 1]], blocked: [[5, 0]] };
  const link = formatLink("play", { ...boardFields(board), seed: undefined });
  expect(link).toBe("#play?v=1&n=6&queens=b4&blocked=a1");
  for (const sent of [
    link,
    `#${encodeURIComponent(link.slice(1))}`,
    link.replaceAll("&", "&amp;"),
  ]) {
    const read = new Link(sent);
    expect([read.screen, read.board(), read.faults]).toEqual(["play", board, []]);
  }
});

test("a damaged field is left out and named, and the rest is read", () => {
  const link = new Link("#play?v=2&n=4&queens=a1,e1&blocked=b2&colour");
  expect(link.board()).toEqual({ size: 4, queens: [], blocked: [[2, 1]] });
  expect(link.faults).toEqual(["v=2", "queens=a1,e1", "colour"]);
});

test("only a link with no state of its screen is bare", () => {
  const links = ["", "#play", "#play?v=1&lang=zh&coords=0", "#play?n=8"];
  expect(links.map((link) => new Link(link).isBare)).toEqual([true, true, true, false]);
});

test("a place is reached only if every counter that was named agrees", () => {
  const frame = { step: 9, position: [30, 7, 2] };
  const reaches = (fields) => isAt(placeOf(new Link(`#watch?${fields}`)), frame);
  expect(["step=9", "tries=30", "tries=30&removals=2"].map(reaches)).toEqual([true, true, true]);
  expect(["step=10", "tries=30&placements=8"].map(reaches)).toEqual([false, false]);
  const link = new Link("#watch?placements=12");
  expect([placeOf(link), link.faults]).toEqual([undefined, ["placements=12"]]);
});
