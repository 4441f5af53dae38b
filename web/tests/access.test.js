// Every screen fits its window, and axe-core finds nothing on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, follow, PHONE, useApp } from "./harness.js";

const app = useApp();

/** Each link, and what shows once it has opened. */
const SCREENS = {
  "#watch?step=218": ".gallery li",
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

/** What sticks out of the window or out of its own box. */
function overflows() {
  const tabs = document.querySelector(".tabs").getBoundingClientRect();
  const floor = tabs.top > innerHeight / 2 ? tabs.top : innerHeight;
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const boxes = ".header, .bar, .actions, .pace, .counters, .card, .lanes li, .button, .caption";
  const spilling = [...document.querySelectorAll(boxes)].filter(
    (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2,
  );
  return [
    ...(stage.bottom + scrollY > floor + 1 ? [`the stage, by ${stage.bottom - floor}`] : []),
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []),
    ...spilling.map((box) => box.className || box.textContent),
  ];
}

for (const locale of ["en", "zh"]) {
  test(`the board and its controls fit every window without scrolling: ${locale}`, async () => {
    const page = await app.open("#count", { locale });
    const faults = [];
    for (const [link, ready] of Object.entries({ ...SCREENS, ...LARGE })) {
      await follow(page, link);
      await page.locator(ready).first().waitFor();
      for (const [width, height] of [
        [320, 568],
        [375, 667],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        faults.push(...(await page.evaluate(overflows)).map((what) => `${width} ${link}: ${what}`));
      }
    }
    assert.deepEqual(faults, []);
  });
}
