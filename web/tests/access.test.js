// axe-core finds nothing on any screen, and each fits a laptop's window.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, follow, PHONE, useApp } from "./harness.js";

const app = useApp();

/** Each link, and what shows once it has opened. */
const SCREENS = {
  "#watch?step=218": ".caption .badge",
  "#watch?method=genetic&step=40": ".family",
  "#play?queens=b4,d5&blocked=a1": ".verdict-possible",
  "#race?n=5&methods=brute,backtrack,hill-climb&tries=9999": ".work-finished",
  "#count?n=eight": ".notice",
};

const LARGE = {
  "#watch?n=32&method=grid&step=900": ".node-dead",
  "#watch?n=32&method=hill-climb&step=9999": ".seed",
  "#play?n=32&queens=a1,af32": ".verdict-impossible",
  "#race?n=32&tries=99999&methods=brute,permute,backtrack,grid,forward,mrv,min-conflicts,hill-climb":
    ".lanes .badge",
  "#race?n=4&methods=grid,forward,mrv,hill-climb&goal=all&tries=999": ".work-finished",
};

async function violations(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

const LOOKS = [
  ["phone", PHONE, "en", "light"],
  ["phone", PHONE, "zh", "dark"],
  ["desktop", DESKTOP, "zh", "light"],
  ["desktop", DESKTOP, "en", "dark"],
];

for (const [name, device, locale, colorScheme] of LOOKS) {
  test(`axe-core finds nothing: ${name}, ${locale}, ${colorScheme}`, async () => {
    const page = await app.open("#count", { ...device, locale, colorScheme });
    await page.evaluate(axe.source);
    for (const [link, ready] of Object.entries(SCREENS)) {
      await follow(page, link);
      await page.locator(ready).first().waitFor();
      assert.deepEqual(await violations(page), [], link);
    }
    await page.locator(".notice button").click();
    await page.locator(".header-tools button").last().click();
    assert.deepEqual(await violations(page), [], "the Share dialog");
  });
}

test("the board and its controls fit a laptop's window without scrolling", async () => {
  const page = await app.open("#count", DESKTOP);
  for (const [link, ready] of Object.entries({ ...SCREENS, ...LARGE })) {
    await follow(page, link);
    await page.locator(ready).first().waitFor();
    for (const close of await page.locator(".notice button").all()) await close.click();
    const { y, height } = await page.locator(".stage").boundingBox();
    assert.ok(y + height <= DESKTOP.viewport.height + 1, `${link}: ${y + height}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), link);
  }
});
