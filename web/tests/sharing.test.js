// Links, pictures, other hosts, and life without a network.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import {
  button,
  chromiumOptions,
  DESKTOP,
  follow,
  PHONE,
  serve,
  serveCommitted,
  shows,
  useApp,
} from "./harness.js";

const app = useApp();

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "queenly-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function sharedLink(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  return new URL(link).hash;
}

test("a link of version 1 keeps its meaning", async () => {
  const page = await app.open(
    "#watch?v=1&n=8&method=backtrack&tries=876&placements=113&removals=106",
  );
  await shows(page, ".caption p", "Take back d1");
  await follow(page, "#play?v=1&n=8&queens=b4,d5&blocked=a1&lang=zh");
  await shows(page, ".verdict", "有 2 种摆法");
  await follow(page, "#race?v=1&n=4&methods=permute,mrv&goal=all&tries=20&lang=en");
  await shows(page, ".status", "is done after 16 tries");
  await follow(page, "#watch%3Fv%3D1%26n%3D4%26queens%3DB4%2Cd3&amp;step=2");
  await shows(page, ".caption .badge", "Solution 1");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a shared link reopens the same moment on another device", async () => {
  const starts = [
    "#watch?n=9&method=min-conflicts&seed=77&step=14",
    "#watch?n=7&method=mrv&by=file&queens=c3&blocked=a1,g2&step=6&speed=20",
    "#watch?n=5&method=anneal&start=a1,b2,c3,d4,e5&step=9&coords=1",
    "#watch?n=6&step=41&show=tries",
  ];
  const [sender, receiver] = [await app.open("#count"), await app.open("#count", DESKTOP)];
  const seen = async (page) => [
    await page.locator(".stage canvas").getAttribute("aria-label"),
    await page.locator(".caption p, .counters, .scrubber b").allTextContents(),
  ];
  for (const start of starts) {
    const step = `Step ${/step=(\d+)/.exec(start)[1]}`;
    await follow(sender, start);
    await shows(sender, ".scrubber", step);
    const link = await sharedLink(sender);
    await sender.waitForURL((url) => url.hash === link);
    await follow(receiver, link);
    await shows(receiver, ".scrubber", step);
    assert.deepEqual(await seen(receiver), await seen(sender));
  }
});

test("Back returns to the screen before, as it was", async () => {
  const page = await app.open("#play?queens=b4,d5");
  await page.getByRole("link", { name: "Count" }).click();
  await button(page, "Count").waitFor();
  await page.goBack();
  await shows(page, ".verdict", "in 2 ways");
});

test("a damaged link gives a message and a working page", async () => {
  const page = await app.open("#wach?n=%E0%A4%A");
  await shows(page, ".notice", "wach");
  const damaged = [
    "n=0",
    "n=33",
    "n=1e1",
    "method=<b>x</b>",
    "queens=z9",
    "seed=-1",
    "v=2",
    "meth",
    "tries=99999999999999999999",
  ];
  for (const field of damaged) {
    await follow(page, `#watch?${encodeURI(field)}`);
    await shows(page, ".notice", field);
  }
  await button(page, "Next solution").click();
  await shows(page, ".caption .badge", "Solution 1");
  await follow(page, "#watch?n=4&tries=5000");
  await shows(page, ".notice", "never reaches");
  await follow(page, "#play?queens=a1&blocked=a1");
  await shows(page, ".notice", "blocked=a1");
  await shows(page, ".verdict", "in 4 ways");
  await follow(page, "#race?methods=brute");
  await shows(page, ".notice", "methods=brute");
});

test("the board saves as a picture, and the search as a GIF that a decoder reads", async () => {
  const page = await app.open("#watch?n=4&step=3");
  await button(page, "Share").click();
  async function decoded(label, type) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, label).click(),
    ]);
    const bytes = [...readFileSync(await download.path())];
    return page.evaluate(
      async ([bytes, type]) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const frames = decoder.tracks.selectedTrack.frameCount;
        const { image } = await decoder.decode({ frameIndex: frames - 1 });
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        // A spot beside the queen on b4, which turns gold in a solution.
        context.drawImage(image, -0.33 * image.displayWidth, -0.09 * image.displayWidth);
        const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
        return { frames, width: image.displayWidth, solved: red - blue > 100 };
      },
      [bytes, type],
    );
  }
  const picture = await decoded("Save the board as a picture", "image/png");
  assert.deepEqual(picture, { frames: 1, width: 1200, solved: false });
  const film = await decoded("Save the search as a GIF", "image/gif");
  assert.deepEqual(film, { frames: 13, width: 480, solved: true });
});

test("every screen reloads with the network off", async (t) => {
  const { url, stop } = await serve();
  t.after(stop);
  const page = await app.open("#watch?step=218", { ...PHONE, url });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await page.context().setOffline(true);

  await page.reload();
  await shows(page, ".caption .badge", "Solution 1");
  await button(page, "Share").click();
  await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the board as a picture").click(),
  ]);
  await page.goto(`${url}index.html?from=chat#play`);
  await shows(page, ".verdict", "in 92 ways");
  await follow(page, "#race?n=4&tries=999");
  await shows(page, ".status", "Backtracking wins");
  await follow(page, "#count?n=8");
  await button(page, "Count").click();
  await shows(page, ".status", "92 solutions");
});

test("the committed site runs under the headers of `queenly serve`, and then without it", async (t) => {
  const { url, stop } = await serveCommitted();
  t.after(stop);
  const page = await app.open("#watch?step=218", { ...PHONE, url });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await stop();
  await page.reload();
  await shows(page, "main", "That is solution 1");
  await follow(page, "#play");
  await shows(page, "main", "in 92 ways");
});

test("the embed code works in another page, even with no storage or service worker", async () => {
  const page = await app.open("#watch?n=6&step=7");
  await button(page, "Share").click();
  await button(page, "Copy code to embed").click();
  const embed = await page.getByRole("textbox").inputValue();
  const course = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(embed),
  );
  await once(course.listen(0, "127.0.0.1"), "listening");
  try {
    const reader = await app.browser().newPage();
    await reader.addInitScript(() => {
      delete Navigator.prototype.serviceWorker;
      Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") });
    });
    await reader.goto(`http://127.0.0.1:${course.address().port}/`);
    await shows(reader.frameLocator("iframe"), ".scrubber", "Step 7");
  } finally {
    course.close().closeAllConnections();
  }
});

test("Chromium finds the app installable", async (t) => {
  // A private window can install nothing, so this needs a profile.
  const context = await chromium.launchPersistentContext(scratch(t), chromiumOptions());
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const errors = async () =>
      (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
    await page.goto(`${app.url()}licenses.txt`);
    assert.notDeepEqual(await errors(), [], "the check can fail");
    await page.goto(`${app.url()}#play`);
    await page.locator(".stage").waitFor();
    assert.deepEqual(await errors(), []);
  } finally {
    await context.close();
  }
});
