import { expect, test } from "vitest";
import { commentary } from "../../src/race/commentary";
import { en } from "../../src/words/en";

/** A lane is its tries if it has finished, and else its outcome. */
function said(...results) {
  const lanes = results.map((result, index) => ({
    method: "ABC"[index],
    ...(typeof result === "number"
      ? { outcome: "finished", tries: result }
      : { outcome: result, tries: 1 }),
  }));
  return commentary({ lanes, clock: 1 }, (lane) => lane.method, en);
}

test.each([
  [[10, 25], "A wins. B needed 2.5 times the work."],
  [[101, 100], "B wins. A needed 1 more try."],
  [[7, 7], "A tie: they did the same work."],
  [[7, 7, 9], "A and B share first place, with 7 tries."],
  [[7, "stuck", 7], "A and C share first place, with 7 tries."],
  [[7, "running"], "A is done after 7 tries."],
  [["stuck", "partial"], "None of them reached the finish."],
])("%j", (results, sentence) => expect(said(...results)).toBe(sentence));
