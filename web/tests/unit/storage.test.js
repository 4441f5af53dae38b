import { expect, test } from "vitest";
import { storedTotals } from "../../src/count/totals";
import { Link } from "../../src/state/link";
import { Saved } from "../../src/state/storage";
import { Visits } from "../../src/state/visits";

function shelfOf(items = {}) {
  return () => ({ getItem: (key) => items[key] ?? null, setItem: (key, it) => (items[key] = it) });
}

const record = (shelf) => new Saved("thing", (stored) => stored, shelf);

test("a record is JSON under a key with a version", () => {
  const items = { "queenly.2.thing": "[2]" };
  expect(record(shelfOf(items)).load()).toBeUndefined();
  expect(record(shelfOf(items)).save([1])).toBe(true);
  expect(items).toEqual({ "queenly.1.thing": "[1]", "queenly.2.thing": "[2]" });
});

test("a damaged record, or a storage that refuses, reads as nothing", () => {
  expect(record(shelfOf({ "queenly.1.thing": "{" })).load()).toBeUndefined();
  const refusing = record(() => JSON.parse("refused"));
  expect([refusing.load(), refusing.save(1)]).toEqual([undefined, false]);
});

test("a tab notices another's writing, and not its own", () => {
  const shelf = shelfOf();
  const [ours, theirs] = [record(shelf), record(shelf)];
  ours.save(1);
  expect(ours.loadIfChanged()).toBeUndefined();
  theirs.save(2);
  expect([ours.loadIfChanged(), ours.loadIfChanged()]).toEqual([2, undefined]);
});

test("totals are kept up to the first that is damaged", () => {
  const total = { solutions: "1", seconds: 0 };
  expect(storedTotals([total, { solutions: "x", seconds: 0 }, total])).toEqual([total]);
});

/** Works on a board of size 5 and closes the app. Gives the visit's tag, and a way to reopen it. */
function leftAtFive() {
  const shelf = shelfOf();
  const visits = new Visits("play", shelf);
  visits.arrive(new Link("#play"));
  visits.keep("#play?n=5");
  return { visits, tag: visits.current, reopen: () => new Visits("play", shelf) };
}

test("a stale address of the same visit does not replace newer work", () => {
  const { visits, tag, reopen } = leftAtFive();
  expect(visits.arrive(new Link("#play?n=4"), tag)).toBeUndefined();
  expect(reopen().arrive(new Link("#play?n=4"), tag).size()).toBe(5);
});

test("a link replaces what was kept only once the viewer works on it", () => {
  const { reopen } = leftAtFive();
  const visits = reopen();
  expect(visits.arrive(new Link("#play?n=6")).size()).toBe(6);
  visits.keep("#play?n=6");
  expect(reopen().arrive(new Link("")).size()).toBe(5);
  visits.adopt();
  visits.keep("#play?n=6");
  expect(reopen().arrive(new Link("")).size()).toBe(6);
});
