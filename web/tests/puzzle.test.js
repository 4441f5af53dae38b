// Puzzles, played as people play them. The command gives the answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import axe from "axe-core";
import { button, DESKTOP, follow, PHONE, QUEENLY, reopen, shows, useApp } from "./harness.js";

const app = useApp();

const SMALL = "#puzzle?regions=ABCC-AACC-ADDC-DDDD";
/** A Thursday, whose puzzles are 8×8 and medium. */
const NOW = new Date("2027-03-04T12:00:00");

function made(kind, size, difficulty, seed) {
  const options = ["--kind", kind, "--difficulty", difficulty, "--seed", seed, "--json"];
  const stdio = ["ignore", "pipe", "ignore"];
  return JSON.parse(execFileSync(QUEENLY, ["puzzle", size, ...options].map(String), { stdio }));
}

const cell = (page, row, column) =>
  page.locator(".puzzle-grid > div").nth(row).locator(".cell").nth(column);
const count = (page, look) => page.locator(`.cell.is-${look}`).count();
const onDay = (date) => (page) => page.clock.setSystemTime(date);

async function centre(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [await centre(page, ...from)]);
  // Several moves at once give it the speed of a flick.
  const end = await centre(page, ...to);
  for (const short of [20, 10, 0]) await send("touchMove", [{ ...end, x: end.x - short }]);
  await send("touchEnd", []);
}

async function reopenPuzzles(page) {
  const again = await reopen(page, `${app.url()}#puzzle`);
  await again.locator(".cell").first().waitFor();
  return again;
}

const HANDS = {
  touch: {
    device: PHONE,
    async place(page, row, column) {
      const { x, y } = await centre(page, row, column);
      for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
    },
  },
  keyboard: {
    device: DESKTOP,
    async place(page, row, column) {
      while (!(await page.locator(".cell:focus").count())) await page.keyboard.press("Tab");
      const presses = [
        ...Array(8).fill("ArrowUp"),
        "Home",
        ...Array(row).fill("ArrowDown"),
        ...Array(column).fill("ArrowRight"),
      ];
      for (const key of [...presses, ...(row % 2 ? ["q"] : ["Space", "Enter"])])
        await page.keyboard.press(key);
    },
  },
};

for (const kind of ["regions", "classic"]) {
  for (const [hand, { device, place }] of Object.entries(HANDS)) {
    test(`the daily ${kind} puzzle is played to its end by ${hand}, with the app closed half way`, async () => {
      const { solution, queens } = made(kind, 8, "medium", 20270304);
      const rows = [...solution.keys()].filter((row) => !queens.some(([given]) => given === row));
      let page = await app.open("#puzzle", { ...device, prepare: onDay(NOW) });
      await page
        .locator(".card-daily .puzzle-list button")
        .nth(kind === "regions" ? 0 : 1)
        .click();
      await page.locator(".cell:focus").waitFor();
      await shows(page, ".puzzle-title", "Daily · Mar 4 · 8×8 · Medium");
      for (const row of rows.slice(0, 4)) await place(page, row, solution[row]);
      await shows(page, "[role=timer]", /0:0[2-9]|0:[1-5]/);

      page = await reopenPuzzles(page);
      assert.equal(await count(page, "queen"), 4);
      assert.doesNotMatch(await page.locator("[role=timer]").textContent(), /^0:0[01]$/);
      assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "false");
      for (const row of rows.slice(4)) await place(page, row, solution[row]);
      await shows(page, ".puzzle-say", /Solved in 0:\d\d!With no hints/);

      page = await reopenPuzzles(page);
      await shows(page, ".card-daily", "1 day in a row");
      await shows(page, ".card-record tbody", /8×8 · Medium10:\d\d/);
    });
  }
}

test("a drag crosses out or rubs out, spares queens and clues, and is undone as one", async () => {
  const page = await app.open("#puzzle?n=6&queens=a3&blocked=c6");
  await HANDS.touch.place(page, 0, 4);
  await drag(page, [0, 0], [0, 5]);
  assert.deepEqual([await count(page, "cross"), await count(page, "queen")], [4, 1]);
  await drag(page, [0, 0], [0, 1]);
  assert.equal(await count(page, "cross"), 2);
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();
  await cell(page, 3, 0).tap();
  await cell(page, 0, 2).tap();
  assert.deepEqual(
    [await count(page, "cross"), await count(page, "given"), await count(page, "blocked")],
    [0, 1, 1],
  );
});

test("hints solve a new hard puzzle, and one of them is a pigeonhole", async () => {
  const page = await app.open(SMALL, DESKTOP);
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Start").click();
  await shows(page, ".puzzle-title", "Regions · 8×8 · Hard");
  const said = [];
  while ((await count(page, "queen")) < 8) {
    await button(page, "Hint").click();
    said.push(await page.locator(".puzzle-say-hint").textContent());
    await button(page, "Do it").click();
  }
  await shows(page, ".puzzle-say", `With ${said.length} hints`);
  assert.ok(
    said.some((text) => text.startsWith("Pigeonhole")),
    said.join("\n"),
  );
});

test("a broken rule always shows, and a wrong queen if the player wishes", async () => {
  const page = await app.open(SMALL);
  await HANDS.touch.place(page, 0, 0);
  await shows(page, ".puzzle-say", "1 of 4 queens");
  assert.equal(await count(page, "wrong"), 0);
  await page.getByRole("switch", { name: "Show a wrong queen at once" }).check();
  await shows(
    page,
    ".puzzle-say",
    "Take back the queen on a4: she leaves region B with no square.",
  );
  assert.equal(await cell(page, 0, 0).getAttribute("aria-label"), "a4, region A, queen, wrong");
  await page.evaluate(() => scrollTo(0, 0));
  await HANDS.touch.place(page, 2, 0);
  await shows(page, ".puzzle-say", "The queens on a4 and a2 are both in file a.");
});

test("a link holds the puzzle, and opens it without losing the one in play", async () => {
  const page = await app.open("#puzzle");
  await cell(page, 0, 0).tap();
  await page.waitForURL(/regions=[A-Z-]+&day=/);
  const [address, label] = [page.url(), await page.locator(".puzzle-title h2").textContent()];
  await follow(page, SMALL);
  await shows(page, ".puzzle-title", "Regions · 4×4 · Easy");
  await page.locator(".card-unfinished button").click();
  await shows(page, ".puzzle-title", label);
  assert.equal(await count(page, "cross"), 1);

  const elsewhere = await app.open(new URL(address).hash);
  await shows(elsewhere, ".puzzle-title", label);
  assert.equal(await count(elsewhere, "cross"), 0);
  await follow(elsewhere, "#puzzle?regions=AAB-AA-CCC");
  await shows(elsewhere, ".notice", "row 2 of the grid has 2 squares");
});

test("a pasted grid opens, and a faulty one is named and changes nothing", async () => {
  const page = await app.open(SMALL, DESKTOP);
  await page.locator("textarea").fill("AABB\nAABB\nCCCC\nCCCC");
  await button(page, "Open").click();
  await shows(page, ".card-paste [role=alert]", "too few regions");
  await shows(page, ".puzzle-title", "4×4 · Easy");
  await page.locator("textarea").fill("a a a a a\nb b b b b\nc c c c c\nd d d d d\ne e e e e\n");
  await button(page, "Open").click();
  await shows(page, ".puzzle-title", "5×5 · Several solutions");
});

test("what is stored opens whole, and a damaged part of it is left out", async () => {
  const clues = { size: 4, queens: [], blocked: [], regions: ["ABCC", "AACC", "ADDC", "DDDD"] };
  const game = {
    clues,
    difficulty: "easy",
    solutions: 1,
    marks: { queens: [[0, 1]], crosses: [[3, 3]] },
    past: [],
    seconds: 754,
    hints: 0,
    solved: false,
  };
  const result = { kind: "classic", size: 6, difficulty: "hard", seconds: 61, hints: 0 };
  const stored = JSON.stringify({ games: [{}, game], results: [null, result], order: 7 });
  const prepare = (page) =>
    page.addInitScript((text) => localStorage.setItem("queenly.1.puzzles", text), stored);
  const page = await app.open("#puzzle", { ...PHONE, prepare });
  await shows(page, "[role=timer]", /^12:[3-5]/);
  assert.deepEqual([await count(page, "queen"), await count(page, "cross")], [1, 1]);
  await shows(page, ".card-record tbody", "Classic · 6×6 · Hard11:01");
});

for (const [locale, colorScheme] of [
  ["en", "dark"],
  ["zh", "light"],
]) {
  test(`each hint fits a small phone, and axe-core finds nothing: ${locale}, ${colorScheme}`, async () => {
    const viewport = { width: 320, height: 568 };
    const page = await app.open("#puzzle?day=2027-03-07", {
      ...PHONE,
      viewport,
      locale,
      colorScheme,
    });
    await page.evaluate(axe.source);
    const primary = page.locator(".stage .button-primary");
    await page.locator(".cell").first().waitFor();
    while ((await count(page, "queen")) < 10) {
      await primary.tap();
      await page.locator(".puzzle-say-hint").waitFor();
      const [stage, tabs] = [
        await page.locator(".stage").boundingBox(),
        await page.locator(".tabs").boundingBox(),
      ];
      assert.ok(
        stage.y + stage.height <= tabs.y + 1,
        await page.locator(".puzzle-say").textContent(),
      );
      await primary.tap();
    }
    await page.locator(".puzzle-solved").waitFor();
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"] }),
    );
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      [],
    );
  });
}
