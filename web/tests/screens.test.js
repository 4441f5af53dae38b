// Each screen, used as a viewer would use it.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { button, DESKTOP, follow, PHONE, shows, square, useApp } from "./harness.js";

const app = useApp();

const boardName = (page) => page.locator(".stage canvas").first().getAttribute("aria-label");
const counters = (page) => page.locator(".counters dd").allTextContents();

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  describe(`on a ${name}`, () => {
    const turnTo = (page, panel) => device === PHONE && button(page, panel).click();

    test("Watch opens playing, steps both ways and goes to a solution", async () => {
      const page = await app.open("", device);
      await shows(page, ".scrubber", /Step [1-9]/);
      await button(page, "Next solution").click();
      await shows(page, ".caption .badge", "Solution 1");
      await shows(page, ".scrubber", "Step 218");
      await shows(page, ".counters", "Tries876Placements113Solutions1");
      assert.match(await boardName(page), /Queens on a8, e7, h6, f5, c4, g3, b2, d1\./);
      await turnTo(page, "Array");
      assert.equal((await page.locator(".array dd").allTextContents()).join(""), "aehfcgbd");
      await page.getByRole("radio", { name: "Matrix" }).check();
      await shows(page, ".matrix", "8 1 0 0 0 0 0 0 0 7 0 0 0 0 1 0 0 0");

      await button(page, "Step forward").click();
      await turnTo(page, "Code");
      await shows(page, ".code [aria-current]", "take her back");
      await button(page, "Step back").click();
      await shows(page, ".scrubber", "Step 218");
      await turnTo(page, "Tree");
      await button(page, "c7, dead end").click();
      await shows(page, ".scrubber", "Step 2 of");
      await turnTo(page, "Options");
      await page.getByRole("switch", { name: "Show tries" }).check();
      await button(page, "Step back").click();
      await shows(page, ".caption p", "b7 is attacked by the queen on a8");

      await page.getByRole("slider", { name: "Step" }).press("End");
      await shows(page, ".caption p", "92 solutions");
      await turnTo(page, "Solutions");
      await page.getByRole("switch", { name: "Fundamental only" }).check();
      await shows(page, ".card-gallery", "92 solutions fold into 12");
      await button(page, "Solution 1, 8 found of its kind").click();
      await shows(page, ".caption .badge", "Solution 1");
    });

    test("Play judges a position, hints, undoes and hands over", async () => {
      const page = await app.open("#play", device);
      await shows(page, ".verdict", "in 92 ways");
      await square(page, "b4").click();
      await square(page, "d5").click();
      await shows(page, ".verdict", "in 2 ways");
      await square(page, "b8").click();
      await shows(page, ".verdict", /Cannot be completed.*b8 and b4 attack/);
      await button(page, "Undo").click();
      await shows(page, ".verdict", "in 2 ways");

      await button(page, "Hint").click();
      await shows(page, ".verdict p", /[a-h]\d: /);
      const [hinted] = /[a-h]\d(?=:)/.exec(await page.locator(".verdict p").textContent());
      await page.getByRole("radio", { name: "Block" }).check();
      await square(page, "a1").click();
      await square(page, hinted).click();
      // Both completions hold the hinted square.
      await shows(page, ".verdict", "Cannot be completed");
      await square(page, hinted).click();
      await shows(page, ".verdict", "in 2 ways");

      await button(page, "Watch").click();
      await turnTo(page, "Options");
      await shows(page, ".card-options", "2 queens, 1 blocked square");
      await page.getByRole("slider", { name: "Step" }).press("End");
      await shows(page, ".caption p", "over: 2 solutions");
    });

    test("Race sets brute force against backtracking, and takes more methods", async () => {
      const page = await app.open("#race", device);
      await button(page, "Start the race").click();
      await shows(page, ".lanes li", /[1-9]\d* tries/);
      await button(page, "Pause").click();
      await button(page, "Skip to the end").click();
      await shows(page, ".status", "Backtracking wins. Brute force needed 1,696 times");
      assert.deepEqual(await page.locator(".work b").allTextContents(), ["1,485,548", "876"]);

      await button(page, "Forward checking").click();
      await page.getByRole("combobox", { name: "Board size" }).selectOption("6");
      await page.getByRole("radio", { name: "Find all" }).check();
      await button(page, "Skip to the end").click();
      await shows(page, ".status", "Forward checking wins");
      assert.deepEqual(await page.locator(".work b").allTextContents(), ["55,986", "894", "130"]);
    });

    test("Count computes the totals, and can be stopped", async () => {
      const page = await app.open("#count?n=22", device);
      await button(page, "Count").click();
      await shows(page, ".counted", "14,200");
      await button(page, "Stop").click();
      await shows(page, ".status", "Stopped during");
      const totals = await page.locator(".counted td:nth-child(2)").allTextContents();
      assert.equal(totals.slice(0, 12).join(" "), "1 0 0 2 10 4 40 92 352 724 2,680 14,200");

      await page.getByRole("combobox").selectOption("8");
      await button(page, "Count again").click();
      await shows(page, ".status", "8×8 has 92 solutions");
    });
  });
}

test("playing holds on a solution, then goes on", async () => {
  const page = await app.open("#watch?n=6&speed=max");
  await shows(page, ".caption .badge", "Solution 1");
  await shows(page, ".caption .badge", "Solution 2");
  await button(page, "Pause").waitFor();
});

test("a change in mid-run leaves nothing of the old search", async () => {
  const page = await app.open("#watch?n=6&method=brute&speed=max&hold=no", DESKTOP);
  await page.locator(".gallery li").first().waitFor();
  await button(page, "Larger board").click();
  await page.getByRole("combobox", { name: "Board size" }).selectOption("32");
  await button(page, "Next solution").click();
  await shows(page, ".caption p", "Searching");
  await page.getByRole("combobox", { name: "Board size" }).selectOption("4");
  await page.getByRole("combobox", { name: "Method" }).selectOption("forward");
  await button(page, "Play").click();
  await shows(page, ".caption p", "over: 2 solutions");
  assert.deepEqual(await counters(page), ["16", "16", "2", "100%"]);
  assert.equal(await page.locator(".gallery li").count(), 2);
});

test("a rush moves the board and the words, and a pause brings them to one moment", async () => {
  const page = await app.open("#watch?n=12&method=brute&speed=max");
  const picture = (page) => page.locator(".stage canvas").evaluate((board) => board.toDataURL());
  const seen = async (page) => [
    await picture(page),
    await boardName(page),
    await page.locator(".caption, .scrubber, .counters").allTextContents(),
  ];
  await shows(page, ".scrubber", /Step [1-9]/);
  const [before, step] = [await picture(page), await page.locator(".scrubber").textContent()];
  await page.locator(".scrubber", { hasNotText: step }).waitFor();
  await page.waitForFunction(
    (picture) => document.querySelector(".stage canvas").toDataURL() !== picture,
    before,
  );

  await button(page, "Pause").click();
  await shows(page, ".caption [role=status]", /\w/);
  await page.waitForFunction(() => {
    const tries = document.querySelector(".counters dd").textContent.replaceAll(",", "");
    return location.hash.includes(`tries=${tries}&`);
  });
  const reopened = await app.open(await page.evaluate(() => location.hash));
  await shows(reopened, ".caption [role=status]", await page.locator(".caption p").textContent());
  await shows(reopened, ".counters", (await counters(page))[0]);
  await reopened.waitForFunction(
    (picture) => document.querySelector(".stage canvas").toDataURL() === picture,
    await picture(page),
  );
  assert.deepEqual(await seen(reopened), await seen(page));
});

test("the smallest boards say how they end", async () => {
  const page = await app.open("#watch?n=1");
  await shows(page, ".caption .badge", "Solution 1");
  await follow(page, "#watch?n=3&speed=max");
  await shows(page, ".caption p", "no solution");
  await follow(page, "#play?n=2");
  await shows(page, ".verdict", "too small");
});

test("the keyboard alone steps a search and solves a board", async () => {
  const page = await app.open("#watch?n=4&step=0", DESKTOP);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, ".caption [role=status]", "Place a queen on a4");
  await page.keyboard.press("Shift+ArrowRight");
  await shows(page, ".caption [role=status]", "solution 1");
  await button(page, "a4, dead end").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await shows(page, ".caption [role=status]", "Place a queen on b4");

  await follow(page, "#play?n=4");
  await button(page, "Larger board").focus();
  const keys = "Tab Right Enter Down End Enter Down Home Space Down Right Right Enter";
  for (const key of keys.split(" "))
    await page.keyboard.press(key.replace(/Right|Down/, "Arrow$&"));
  await shows(page, ".verdict", "Solved!");
});

test("the language follows the browser, and a switch is remembered", async () => {
  const page = await app.open("#watch?step=218", { ...PHONE, locale: "zh-CN" });
  await shows(page, ".caption .badge", "第 1 个解");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  await button(page, "English").click();
  await shows(page, ".caption p", "That is solution 1");
  await button(page, "Dark theme").click();
  await page.reload();
  await shows(page, ".caption .badge", "Solution 1");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("with reduced motion, nothing moves until asked", async () => {
  const page = await app.open("", { ...PHONE, reducedMotion: "reduce" });
  await shows(page, ".caption p", "Start from an empty");
  await button(page, "Play").click();
  await shows(page, ".scrubber", /Step [1-9]/);
});
