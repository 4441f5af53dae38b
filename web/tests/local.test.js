// The local searches: a start of one's own, the table of moves, the plot, temperature and breeding.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, DESKTOP, follow, inkOn, shows, useApp } from "./harness.js";

const app = useApp();

/** The board of Russell and Norvig's figure, which has a queen in each file. */
const TEXTBOOK = "a4,b3,c2,d5,e4,f3,g2,h3";

test("a full board is handed over as a start, and shows the textbook's table", async () => {
  const page = await app.open(`#play?queens=${TEXTBOOK}`, DESKTOP);
  await page.getByLabel("Method", { exact: true }).selectOption("hill-climb");
  await shows(page, ".verdict", "Cannot be completed");
  await button(page, "Watch").click();
  await shows(page, ".card-conflicts", "17 attacking pairs. The best moves leave 12.");
  // b8 is one of the best moves.
  await inkOn(page, "good", { size: 8, row: 0, column: 1 });
  await button(page, "Step forward").click();
  await shows(page, ".caption p", "12 attacking pairs left");
  await page.getByRole("img", { name: "From 17 attacking pairs to 12, in 1 step." }).waitFor();
  await page.reload();
  await shows(page, ".caption p", "12 attacking pairs left");

  await page.getByRole("radio", { name: "By row" }).check();
  await shows(page, ".notice", "This is a random start");
  await page.getByRole("radio", { name: "By file" }).check();
  await shows(page, ".caption p", "Start from your own queens, with 17");
});

test("a board that no local search can start from is not handed over", async () => {
  const page = await app.open("#play?n=4&queens=a1,a2,b1,b2");
  await page.getByLabel("Method", { exact: true }).selectOption("anneal");
  await shows(page, ".card-hand-over", "needs one queen in each row");
  assert.equal(await button(page, "Watch").getAttribute("aria-disabled"), "true");
});

test("annealing shows its temperature, and the genetic algorithm its family", async () => {
  const page = await app.open("#watch?method=anneal&step=30");
  await shows(page, ".counters", /Temperature\d\.\d{3}/);
  await follow(page, "#watch?method=genetic&step=30&coords=0");
  await shows(page, ".caption p", "Generation");
  const rows = await page
    .locator(".family tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].slice(1, -1).map((it) => [it.textContent, it.className])),
    );
  const cut = rows[2].findIndex(([, look]) => look.includes("gene-cut"));
  assert.ok(cut > 0);
  rows[2].forEach(([gene, look], at) => {
    if (!look.includes("mutated")) assert.equal(gene, rows[at < cut ? 0 : 1][at][0]);
  });
  await button(page, "Array").click();
  const array = await page.locator(".array dd").allTextContents();
  assert.deepEqual(
    array,
    rows[2].map(([gene]) => gene),
  );
});
