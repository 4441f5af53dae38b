// Times new hard puzzles as a slow phone would make them: `npm run bench-puzzles [SIZE]`.

import { chromium } from "playwright-core";
import { chromiumOptions, PHONE, serve } from "./harness.js";
import { slowWorkers } from "./slow.js";

const SLOWDOWN = 4;
const PUZZLES = 100;
const SIZE = process.argv[2] ?? "9";

/** Milliseconds from a tap on Start until the frame that has the new board. */
async function timeOne() {
  const frame = () => new Promise(requestAnimationFrame);
  const [old, start] = [document.querySelector(".puzzle-walls"), performance.now()];
  document.querySelector(".card-fresh .button-primary").click();
  do await frame();
  while ([old, null].includes(document.querySelector(".puzzle-walls")));
  return performance.now() - start;
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ ...PHONE, locale: "en", serviceWorkers: "block" });
  await slowWorkers(page, "puzzle", SLOWDOWN);
  await page.goto(`${server.url}#puzzle`);
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByLabel("Puzzle size").selectOption(SIZE);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log(
    `${PUZZLES} hard ${SIZE}×${SIZE} puzzles, with the page and its worker slowed ${SLOWDOWN} times:`,
  );
  for (const kind of ["Regions", "Classic"]) {
    await page.getByRole("radio", { name: kind }).check();
    const times = [];
    while (times.length < PUZZLES) times.push(Math.round(await page.evaluate(timeOne)));
    times.sort((one, other) => one - other);
    const at = (share) => times[Math.ceil(share * PUZZLES) - 1];
    console.log(`${kind}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
  }
} finally {
  await browser.close();
  await server.stop();
}
