// Nothing is lost: to a reload, to Back, to a change of tab, to a link, or to the app's being closed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, DESKTOP, follow, reopen, shows, square, tab, useApp } from "./harness.js";

const app = useApp();

async function place(page, names) {
  for (const name of names.split(" ")) await square(page, name).click();
}

/** Waits until Play's board has these queens and no others. */
async function holds(page, names) {
  const wanted = names.split(" ").filter(Boolean).sort().join();
  await page.waitForFunction((wanted) => {
    const queens = [...document.querySelectorAll(".squares [aria-label*=queen]")];
    const seen = queens.map((cell) => cell.ariaLabel.split(",")[0]).sort();
    return document.querySelector(".squares") && seen.join() === wanted;
  }, wanted);
}

async function undoesTo(page, ...positions) {
  for (const names of positions) {
    await button(page, "Undo").click();
    await holds(page, names);
  }
}

test("a position and its undos outlive a reload on another screen, and the app's closing", async () => {
  let page = await app.open("#play");
  await place(page, "b4 d5");
  await tab(page, "Race").click();
  await page.reload();
  await tab(page, "Play").click();
  await holds(page, "b4 d5");
  page = await reopen(page, app.url());
  await holds(page, "b4 d5");
  await undoesTo(page, "b4", "");
});

test("Back through older entries leaves the newer board, and its undos", async () => {
  const page = await app.open("#play");
  await place(page, "b4 d5");
  await tab(page, "Race").click();
  await tab(page, "Play").click();
  await place(page, "a1 c8 h2");
  await page.goBack();
  await page.goBack();
  await holds(page, "b4 d5 a1 c8 h2");
  await undoesTo(page, "b4 d5 a1 c8");
});

test("a hand-over keeps the undos and its method, and takes the focus along", async () => {
  const page = await app.open("#watch?speed=50&hold=pause&step=0", DESKTOP);
  await button(page, "Step forward").click();
  await tab(page, "Play").click();
  await place(page, "b4 d5");
  await page.getByLabel("Method", { exact: true }).selectOption("mrv");
  await button(page, "Watch").click();
  await page.locator(".button-round:focus").waitFor();
  assert.equal(await page.getByLabel("Speed").inputValue(), "50");
  await page.goBack();
  await undoesTo(page, "b4");
  await page.reload();
  await undoesTo(page, "");
  assert.equal(await page.getByLabel("Method", { exact: true }).inputValue(), "mrv");
});

test("a reload in the very instant of a tap keeps the move", async () => {
  const page = await app.open("#play?queens=b4");
  await holds(page, "b4");
  const reloaded = page.waitForEvent("load");
  await square(page, "d5").evaluate((cell) => (cell.click(), location.reload()));
  await reloaded;
  await holds(page, "b4 d5");
});

test("a reload keeps the move though the address is written while it is under way", async () => {
  const page = await app.open("#play?queens=b4");
  await holds(page, "b4");
  const reloaded = page.waitForEvent("load");
  await square(page, "d5").evaluate((cell) => {
    cell.click();
    location.reload();
    dispatchEvent(new Event("blur"));
  });
  await reloaded;
  await holds(page, "b4 d5");
});

test("another size keeps the queens that fit, and can be undone", async () => {
  const page = await app.open("#play?queens=b4,h5");
  await button(page, "Larger board").click();
  await holds(page, "b4 h5");
  await page.getByLabel("Board size").selectOption("7");
  await holds(page, "b4");
  await undoesTo(page, "b4 h5");
});

test("a link opens what it names, and what was there can be had back", async () => {
  let page = await app.open("#play");
  await place(page, "b4 d5");
  page = await reopen(page, `${app.url()}#play?n=4&queens=a2`);
  await holds(page, "a2");
  await undoesTo(page, "b4 d5");

  await follow(page, "#watch?n=6&step=7");
  await button(page, "Step forward").click();
  await shows(page, ".scrubber", "Step 8");
  page = await reopen(page, `${app.url()}#watch?n=4&step=2`);
  await shows(page, ".scrubber", "Step 2");
  page = await reopen(page, app.url());
  await shows(page, ".scrubber", "Step 8");
});

test("counted totals outlive Back, a smaller size and the app's closing", async () => {
  let page = await app.open("#count?n=10");
  await button(page, "Count").click();
  await shows(page, ".status", "724 solutions");
  await tab(page, "Race").click();
  await page.goBack();
  await button(page, "Smaller board").click();
  await button(page, "Larger board").click();
  await shows(page, ".counted", "724");
  page = await reopen(page, app.url());
  await shows(page, ".counted", "724");
});

test("a GIF is finished after Share has closed, and says so", async () => {
  const page = await app.open("#watch?n=6&step=0");
  await shows(page, ".scrubber", "Step 0");
  await button(page, "Share").click();
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await button(page, "Save the search as a GIF").click();
  await page.keyboard.press("Escape");
  await shows(page, ".notice", "Making the GIF");
  assert.equal((await download).suggestedFilename(), "queens-6-backtrack.gif");
  await shows(page, ".notice", "The GIF is saved");
});

test("Back closes Share and nothing else, and does not undo a choice of language", async () => {
  const page = await app.open("#play?lang=zh");
  await tab(page, "竞速").click();
  await button(page, "English").click();
  await button(page, "Share").click();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await button(page, "Start the race").waitFor();
  await page.goBack();
  await button(page, "Undo").waitFor();
  await page.reload();
  await button(page, "Undo").waitFor();
});

test("each choice outlives another method, another tab and the app's closing", async () => {
  let page = await app.open("#watch?step=218");
  await button(page, "Solutions").click();
  await page.getByRole("switch", { name: "Fundamental only" }).check();
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "From 1" }).check();
  await page.getByRole("radio", { name: "Pause" }).check();
  await button(page, "Array").click();
  await page.getByRole("radio", { name: "Matrix" }).check();
  await page.getByLabel("Method").selectOption("forward");
  await tab(page, "Play").click();
  await page.getByRole("radio", { name: "Puzzles" }).click();
  await tab(page, "Count").click();

  page = await reopen(page, app.url());
  await tab(page, "Play").click();
  await page.locator(".puzzle-title").waitFor();
  await tab(page, "Watch").click();
  await shows(page, ".matrix", "1 2 3 4 5 6 7 8");
  assert.equal(await page.getByLabel("Method").inputValue(), "forward");
  await button(page, "Solutions").click();
  assert.ok(await page.getByRole("switch", { name: "Fundamental only" }).isChecked());
  await button(page, "Options").click();
  assert.ok(await page.getByRole("radio", { name: "Pause" }).isChecked());
});

test("what earlier versions stored opens whole", async () => {
  const play = {
    board: "#play?v=1&n=6&queens=b1,d2&blocked=a6",
    past: ["#play?v=1&n=6&queens=b1"],
  };
  const stored = {
    "queenly.language": "en",
    "queenly.theme": "dark",
    "queenly.1.choice.screen": '{"value":"play"}',
    "queenly.1.play": JSON.stringify(play),
    "queenly.1.totals": '[{"solutions":"1","seconds":0.25}]',
    "queenly.1.screen.race": '{"visit":"x","link":"#race?v=1&n=4&methods=permute,mrv&tries=999"}',
  };
  const prepare = (page) => page.addInitScript((all) => Object.assign(localStorage, all), stored);
  const page = await app.open("", { prepare, locale: "zh-CN" });
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await holds(page, "b1 d2");
  await undoesTo(page, "b1");
  await tab(page, "Count").click();
  await shows(page, ".counted", "250 ms");
  await tab(page, "Race").click();
  await shows(page, ".status", "Fewest choices first wins");
});
