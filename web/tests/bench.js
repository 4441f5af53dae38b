// Measures the page as a slow phone would run it: `npm run bench [SECONDS]`.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { button, chromiumOptions, follow, PHONE, serve, shows } from "./harness.js";
import { slowWorkers } from "./slow.js";

const SLOWDOWN = 4;
const TAPS = 30;
const LONG_RUN_SECONDS = Number(process.argv[2] ?? 40);

/** For each tap, Chromium's own time from the touch to the next paint, if that is 16 ms or more. */
function timeTaps() {
  window.taps = [];
  new PerformanceObserver((list) => {
    window.taps.push(...list.getEntriesByName("click").map((tap) => tap.duration));
  }).observe({ type: "event", durationThreshold: 16 });
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const options = { ...PHONE, deviceScaleFactor: 2, locale: "en", serviceWorkers: "block" };
  const page = await browser.newPage(options);
  await slowWorkers(page, "search", SLOWDOWN);
  await page.addInitScript(timeTaps);
  await page.goto(`${server.url}#watch?method=brute&speed=max&step=0`);
  await shows(page, ".caption p", "Start from");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const { x, y, width, height } = await button(page, "Play").boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  const step = async () => Number(await page.locator(".scrubber input").inputValue());

  console.log(`With the page and its worker slowed ${SLOWDOWN} times:`);
  const start = performance.now();
  await tap();
  await page.waitForFunction(() => document.querySelector(".badge"), null, { polling: 50 });
  const seconds = (performance.now() - start) / 1000;
  console.log(`brute force, N = 8, first solution: ${seconds.toFixed(1)} s, ${await step()} steps`);

  for (const size of [12, 32]) {
    await follow(page, `#watch?n=${size}&method=brute&speed=max`);
    await sleep(1000);
    await page.evaluate(() => (window.taps = []));
    // Pause and Play in turn.
    for (let taps = 0; taps < TAPS; taps++) await tap().then(() => sleep(taps % 2 ? 530 : 170));
    const times = (await page.evaluate(() => window.taps)).sort((one, other) => one - other);
    while (times.length < TAPS) times.unshift(16);
    const late = times.filter((time) => time > 100).length;
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
    console.log(
      `N = ${size}, ${times.length} taps at top speed: median ${median} ms, worst ${worst} ms, ${late} over 100 ms`,
    );
  }

  await follow(page, "#watch?n=12&method=brute&speed=max&hold=no");
  for (let quarter = 1; quarter <= 4; quarter++) {
    await sleep(LONG_RUN_SECONDS * 250);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const engine = await page
      .workers()[0]
      .evaluate(() => self.engine.exports.memory.buffer.byteLength);
    const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
    console.log(
      `step ${await step()}: page ${mebibytes(usedSize)}, ${nodes} nodes, engine ${mebibytes(engine)}`,
    );
  }
} finally {
  await browser.close();
  await server.stop();
}
