// What the page says agrees with what it shows, and with what it does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, DESKTOP, follow, inkOn, PHONE, shows, square, tab, useApp } from "./harness.js";

const app = useApp();

const texts = async (page, selector) => (await page.locator(selector).allTextContents()).join(" ");

test("a square that was tried and given up is marked, and named so", async () => {
  const page = await app.open("#watch?step=16", DESKTOP);
  await shows(page, ".caption p", "Every safe square of rank 3 has been tried");
  await inkOn(page, "muted", { size: 8, row: 5, column: 3 });
});

test("the array, the matrix, the tree and the sentence name squares as the board does", async () => {
  const page = await app.open("#watch?n=4&by=file&step=2", DESKTOP);
  await shows(page, ".caption p", "place a queen on b3");
  assert.equal(await texts(page, ".array dt"), "a b c d");
  assert.equal(await texts(page, ".array dd"), "1 3 – –");
  await page.getByRole("radio", { name: "From 0" }).check();
  await shows(page, ".caption p", "place a queen on row 1, column 1");
  assert.equal(await texts(page, ".array dd"), "3 1 – –");
  await shows(page, ".card-memory", "Row 0 is at the top");
  await button(page, "(1,1), current line").waitFor();
  await page.getByRole("radio", { name: "Matrix" }).check();
  await shows(page, ".matrix", "0 1 2 3 0 0 0 0 0 1 0 1 0 0 2 0 0 0 0 3 1 0 0 0");
  await page.waitForURL(/coords=0/);

  await follow(page, "#play?n=4&queens=b4&coords=1");
  await button(page, "Hint").click();
  await shows(page, ".verdict", "Put a queen on row 2, column 4");
  await page.getByRole("gridcell", { name: "(1,2), queen" }).waitFor();
  await follow(page, "#puzzle?regions=ABCC-AACC-ADDC-DDDD");
  await page.locator(".cell").first().waitFor();
  await button(page, "Hint").click();
  await shows(page, ".puzzle-say-hint", /row 1, column 2|\(1,2\)/);
  await page.getByRole("radio", { name: "Chess" }).check();
  await shows(page, ".puzzle-say-hint", "b4");
});

test("by file, no summary or line of code speaks of rows", async () => {
  const page = await app.open("#watch?by=file&step=0", DESKTOP);
  for (const method of ["brute", "forward", "mrv", "permute"]) {
    await page.getByLabel("Method").selectOption(method);
    await shows(page, ".card-code h2", await page.locator(`[value=${method}]`).textContent());
    assert.doesNotMatch(await texts(page, ".card-code .note"), /\brows?\b/, method);
  }
});

test("Pause stays on a solution, and one button goes to the end", async () => {
  const page = await app.open("#watch?speed=max&hold=pause");
  await shows(page, ".caption .badge", "Solution 1");
  await button(page, "Play").click();
  await shows(page, ".caption .badge", "Solution 2");
  await button(page, "Play").waitFor();
  await button(page, "To the end").click();
  await shows(page, ".caption p", "over: 92 solutions");
});

test("the scrubber says whether its end is the search's", async () => {
  const page = await app.open("#watch?method=brute&step=3");
  await shows(page, ".scrubber-open", /Step 3 of over [\d,]+/);
  await follow(page, "#watch?step=3");
  await shows(page, ".scrubber:not(.scrubber-open)", "Step 3 of 4,112");
});

test("Share stops a race at the moment of its link, and promises no totals", async () => {
  const page = await app.open("#race?n=12&tries=1000");
  await button(page, "Continue").click();
  await page
    .locator(".work b", { hasNotText: /^1,000$/ })
    .first()
    .waitFor();
  await button(page, "Share").click();
  await page.waitForFunction(() => {
    const tries = document.querySelector(".work b").textContent.replaceAll(",", "");
    const isPaused = document.querySelector(".actions").textContent.includes("Continue");
    return isPaused && document.querySelector("dialog input").value.endsWith(`tries=${tries}`);
  });
  await button(page, "Close").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await tab(page, "Count").click();
  await button(page, "Share").click();
  await shows(page, "dialog", "no totals");
});

test("on a crowded board, a take-back hint rings its queen", async () => {
  const page = await app.open("#play?n=17&queens=e5,e13", DESKTOP);
  await button(page, "Hint").click();
  await shows(page, ".verdict", "Take back e5");
  await inkOn(page, "bad", { size: 17, row: 12, column: 5 });
});

test("a tap on a hint's ghost places her, whatever the tool", async () => {
  const page = await app.open("#play?n=4&queens=b4");
  await page.getByRole("radio", { name: "Block" }).check();
  await button(page, "Hint").click();
  await shows(page, ".verdict", "Put a queen on d3");
  await square(page, "d3").click();
  await shows(page, ".verdict", "2 of 4 queens");
});

test("Race announces a shared first place and a close one, and gilds only the first", async () => {
  const page = await app.open("#race?methods=brute,backtrack,grid&n=6&tries=99999");
  await shows(page, ".status", "Backtracking and Backtracking on a grid share first place");
  assert.equal(await texts(page, ".badge:not(.badge-plain)"), "=1st =1st");
  assert.equal(await texts(page, ".badge-plain"), "3rd");
  await follow(page, "#race?methods=backtrack,min-conflicts&seed=146&tries=99999");
  await shows(page, ".status", /needed \d+ more tr/);
});

test("Play says when it cannot count, and when no move can help", async () => {
  const page = await app.open("#play?n=20");
  await shows(page, ".verdict", "Counting the ways would take too long");
  for (const queens of ["a1", "a1,b3", "a1,a2"]) {
    await follow(page, `#play?n=3&queens=${queens}`);
    await button(page, "Hint").click();
    await shows(page, ".verdict-hint p", /^A 3×3 board is too small for 3 queens\.$/);
  }
  await follow(page, "#play?n=1&queens=a1");
  await shows(page, ".verdict", "1 of 1 queen placed");
});

test("a refused seed gives way to the one that is shown", async () => {
  const page = await app.open("#race?methods=backtrack,min-conflicts&seed=5");
  await page.getByLabel("Seed").fill("-3");
  await page.keyboard.press("Enter");
  await shows(page, ".notice", "It is still 5");
  assert.equal(await page.getByLabel("Seed").inputValue(), "5");
});

test("a link that names no step of its search says so", async () => {
  const page = await app.open("#watch?n=4&step=99999");
  await shows(page, ".notice", "never reaches");
  await follow(page, "#watch?placements=12&removals=8");
  await shows(page, ".notice", "placements=12, removals=8");
});

test("a GIF keeps no trace of its earlier frames", async () => {
  const page = await app.open("#watch?n=4&step=32", { ...DESKTOP, colorScheme: "light" });
  await shows(page, ".scrubber", "Step 32");
  await button(page, "Share").click();
  const download = page.waitForEvent("download");
  await button(page, "Save the search as a GIF").click();
  const bytes = [...readFileSync(await (await download).path())];
  const colours = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { image } = await decoder.decode({ frameIndex: 32 });
    const context = new OffscreenCanvas(480, 480).getContext("2d");
    context.drawImage(image, 0, 0);
    // The two lower rows of the last board, which no queen or mark is on.
    return new Set(new Uint32Array(context.getImageData(50, 245, 390, 185).data.buffer)).size;
  }, bytes);
  assert.equal(colours, 2);
});

test("a jump goes on when tries are shown, and a link's when the screen is left", async () => {
  const page = await app.open("#watch?method=brute&step=0", DESKTOP);
  await shows(page, ".scrubber", "Step 0");
  await page.locator(".switches input").waitFor({ state: "attached" });
  await page.evaluate(() => {
    document.querySelector("[aria-label='Next solution']").click();
    document.querySelector(".switches input").click();
  });
  await shows(page, ".caption .badge", "Solution 1");
  await follow(page, "#watch?n=9&method=brute&tries=3000000");
  await tab(page, "Count").click();
  await tab(page, "Watch").click();
  await shows(page, ".counters", "3,000,000");
});

test("Play's board leaves Alt+Left to the browser, and takes a held key once", async () => {
  const page = await app.open("#play?n=4", DESKTOP);
  await square(page, "b4").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await shows(page, ".verdict", "1 of 4 queens");
  const isLeftAlone = await square(page, "b4").evaluate((cell) => {
    const keys = { key: "ArrowLeft", altKey: true, bubbles: true, cancelable: true };
    return cell.dispatchEvent(new KeyboardEvent("keydown", keys));
  });
  assert.ok(isLeftAlone);
});

test("Count has a scale before it has totals, and file l cannot be taken for 1", async () => {
  const page = await app.open("#count");
  assert.equal(await texts(page, ".columns .rule span"), "1 10 100 1K");
  await shows(page, ".field > span", "Count up to");
  await follow(page, "#play?n=12&queens=l1,l4");
  await shows(page, ".verdict", "ℓ4 and ℓ1");
});

test("a part that does not load is named in plain words", async () => {
  const context = await app.browser().newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.route("**/solver_bg*", (route) => route.abort());
  await page.goto(`${app.url()}#play?lang=en`);
  await shows(page, ".notice", /^A part of Queenly did not load\. [\w ,]+\.$/);
  await page.route("**/search_bg*", (route) => route.abort());
  await page.reload();
  await shows(page, "#failure", /^A part of Queenly did not load\. [\w ,]+\.$/);
});
