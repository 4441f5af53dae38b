// On every phone, upright or sideways and with large text, each control can be seen and touched.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, follow, PHONE, shows, square, useApp } from "./harness.js";

const app = useApp();

const WINDOWS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
];

const ALL = "brute,permute,backtrack,grid,forward,mrv,min-conflicts,hill-climb,anneal,genetic";
const click = (selector, index) => (page) => page.locator(selector).nth(index).click();
const panel = (index) => click(".panel-tabs button", index);
const hint = click(".stage .button-primary", 0);

/** Each is a link, what shows once it has opened, and what to do then. */
const SCENES = [
  ["#watch?method=grid&step=4000", ".counters", panel(1), panel(2), panel(3), panel(4), panel(4)],
  ["#watch?n=32&step=5000", ".counters", panel(0)],
  ["#watch?method=genetic&n=12&step=40", ".family", panel(4), panel(0)],
  ["#watch?method=anneal&step=60&coords=0", ".plot", click(".header-tools button", 2)],
  ["#play?queens=a1,c2,e3,b4,d5", ".verdict-impossible", hint],
  ["#puzzle?day=2027-03-07", ".cell", hint],
  ["#race?n=5&tries=9999", ".work-finished"],
  [`#race?n=5&tries=999999&methods=${ALL}`, ".work-finished"],
  ["#count?n=eight", ".notice"],
];

/** The controls that are cut off, covered or too small, and the text that overflows. */
function misfits(inset) {
  const faults = [];
  const root = document.querySelector("dialog") ?? document.body;
  const name = (it) => it.ariaLabel ?? (it.textContent || it.className || it.type);
  for (const control of root.querySelectorAll("button, a, select, input, textarea")) {
    if (!control.checkVisibility()) continue;
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const least = control.role === "switch" ? 18 : 24;
    if (width < least || height < least) faults.push(`small: ${name(control)}`);
    const isOutside = left < inset.left - 1 || right > innerWidth - inset.right + 1;
    if (isOutside || top < inset.top - 1 || bottom > innerHeight - inset.bottom + 1)
      faults.push(`outside: ${name(control)}`);
    const [x, y] = [left + width / 2, top + height / 2];
    const spots = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]]; // prettier-ignore
    if (!spots.every((spot) => control.contains(document.elementFromPoint(...spot))))
      faults.push(`covered: ${name(control)}`);
  }
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of root.querySelectorAll("select")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
      getComputedStyle(select);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const isCut = [...select.options].some(({ text }) => ruler.measureText(text).width > room + 2);
    if (isCut || parseFloat(fontSize) < 16) faults.push(`cut or tiny text: ${name(select)}`);
  }
  const boxes = ".header, .tabs a, .bar, .actions, .button, .segmented span, .caption, .lanes li";
  for (const box of root.querySelectorAll(`${boxes}, .counters, .card, .panel, .scrubber`)) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`overflows: ${name(box).slice(0, 40)}`);
  }
  const status = root.querySelector("dialog > [role=status]")?.getBoundingClientRect();
  if (status?.bottom > innerHeight) faults.push("the status line is hidden");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  scrollTo(0, 0);
  return faults;
}

/** The parts that are to be in view together, and are not. */
function outOfView() {
  const tabs = document.querySelector(".tabs").getBoundingClientRect();
  const floor = tabs.top > innerHeight / 2 ? tabs.top : innerHeight;
  const parts =
    ".stage > .board-box, .transport, .caption, .panel, .panel-tabs, .actions, .verdict";
  const isOut = (part) => part.getBoundingClientRect().bottom > floor + 1;
  return [...document.querySelectorAll(parts)].filter(isOut).map((it) => `below: ${it.className}`);
}

const NO_INSET = { top: 0, right: 0, bottom: 0, left: 0 };

async function visitAll(page, look) {
  for (const [link, ready, ...actions] of SCENES) {
    await follow(page, link);
    await page.locator(ready).first().waitFor();
    for (const [index, action] of [undefined, ...actions].entries()) {
      await action?.(page);
      await look(`${link.slice(0, 30)} (${index})`);
    }
  }
}

for (const [locale, text] of [
  ["en", 100],
  ["zh", 100],
  ["en", 160],
  ["zh", 160],
]) {
  test(`no control is clipped, covered or out of reach: ${locale}, text at ${text}%`, async () => {
    // Not `isMobile`, under which a page that is too wide is shrunk to fit.
    const page = await app.open("#count", { locale, hasTouch: true, reducedMotion: "reduce" });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: Math.ceil(0.16 * text) } });
    const faults = [];
    await visitAll(page, async (scene) => {
      for (const [width, height] of WINDOWS) {
        await page.setViewportSize({ width, height });
        const found = await page.evaluate(misfits, NO_INSET);
        if (text === 100) found.push(...(await page.evaluate(outOfView)));
        faults.push(...found.map((fault) => `${width}×${height} ${scene} ${fault}`));
      }
    });
    const rem = await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
    assert.ok(rem >= 0.16 * text, "the text is as large as was asked");
    assert.deepEqual(faults, []);
  });
}

for (const [width, height, insets] of [
  [390, 844, { ...NO_INSET, top: 47, bottom: 34 }],
  [844, 390, { ...NO_INSET, left: 47, right: 47, bottom: 21 }],
]) {
  test(`no control is under a notch or the home bar: ${width}×${height}`, async () => {
    const page = await app.open("#count", { ...PHONE, viewport: { width, height } });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const faults = [];
    await visitAll(page, async (scene) => {
      faults.push(...(await page.evaluate(misfits, insets)).map((fault) => `${scene} ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

test("a panel follows the step, and the gallery's pager keeps still", async () => {
  const page = await app.open("#watch?step=219", {
    ...PHONE,
    viewport: { width: 568, height: 320 },
  });
  for (const name of ["Code", "Tree"]) {
    await button(page, name).click();
    await page.waitForFunction(() => {
      const [box, part] = [".panel", ".panel [aria-current=step]"].map((it) =>
        document.querySelector(it).getBoundingClientRect(),
      );
      return part.top >= box.top && part.bottom <= box.bottom;
    });
  }
  await button(page, "To the end").click();
  await button(page, "Solutions").click();
  await shows(page, ".pager", "85–92 / 92");
  const before = await button(page, "Earlier solutions").boundingBox();
  await button(page, "Earlier solutions").click();
  await shows(page, ".pager", "73–84 / 92");
  assert.deepEqual(await button(page, "Earlier solutions").boundingBox(), before);
});

test("on a large board, one touch enlarges the squares and the next places a queen", async () => {
  const page = await app.open("#play?n=32");
  for (const name of ["a1", "af32", "p15"]) {
    await square(page, name).tap();
    await button(page, "Whole board").waitFor();
    const { x, y, width } = await square(page, name).boundingBox();
    assert.ok(width >= 36, `${width} px`);
    await page.touchscreen.tap(x + width / 2, y + width / 2);
    await page.getByRole("gridcell", { name: `${name}, queen` }).waitFor();
    await page.locator(".zoomed").waitFor({ state: "detached" });
  }
});
