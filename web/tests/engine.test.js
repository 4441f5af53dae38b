// The engine in the page is the native library: the same events, and a small download.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, follow, QUEENLY, shows, SITE, useApp } from "./harness.js";

const app = useApp();

const LIMIT = 400;

function native(fields) {
  const { n, ...options } = Object.fromEntries(new URLSearchParams(fields));
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { stdout, stderr } = spawnSync(QUEENLY, [
    "trace",
    n,
    "--json",
    `--limit=${LIMIT}`,
    ...flags,
  ]);
  assert.ok(stdout.length > 0, String(stderr));
  return String(stdout)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Keeps every frame that a worker sends to the page. */
function overhear() {
  window.frames_ = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener(
        "message",
        ({ data }) => data.value?.view && window.frames_.push(data.value),
      );
    }
  };
}

test("the page's events equal the native library's, for every method", async () => {
  const prepare = (page) => page.addInitScript(overhear);
  const page = await app.open("#watch?step=0", { ...DESKTOP, prepare });
  const methods = await page
    .locator("[aria-label=Method] option")
    .evaluateAll((all) => all.map((it) => it.value));
  assert.ok(methods.length >= 10);
  const searches = methods.flatMap((method) => {
    const seeded = {
      "min-conflicts": "&seed=4000000000",
      "hill-climb": "&seed=7&sideways=5&restarts=3",
      anneal: "&seed=11&restarts=1",
      genetic: "&seed=5",
    };
    const boards = [
      "n=4",
      "n=7&by=file&queens=c3&blocked=a1,g2",
      ...(seeded[method] ? ["n=20"] : []),
    ];
    return boards.map((board) => `${board}&method=${method}${seeded[method] ?? ""}`);
  });

  for (const search of searches) {
    await follow(page, `#watch?${search}&show=tries&step=0`);
    await shows(page, ".scrubber", "Step 0");
    const events = await page.evaluate(async (limit) => {
      window.frames_ = [];
      for (let step = 0; step < limit; step++)
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      while (window.frames_.length < limit) await new Promise((done) => setTimeout(done, 10));
      const steps = new Map(
        window.frames_.map(({ step, view }) => [step, [view.action, view.verdict]]),
      );
      return [...steps.values()].flat().filter(Boolean).slice(0, limit);
    }, LIMIT);
    assert.deepEqual(events, native(search), search);
  }
});

test("the first screen loads under 300 KB compressed", async (t) => {
  const asked = new Set();
  const prepare = (page) => page.context().on("request", (request) => asked.add(request.url()));
  const page = await app.open("", { ...DESKTOP, prepare, serviceWorkers: "block" });
  await shows(page, ".scrubber", /Step [1-9]/);
  const paths = [...asked].map((url) => url.slice(app.url().length) || "index.html");
  assert.ok(paths.some((path) => path.endsWith(".wasm")));
  const sizes = paths.map((path) => gzipSync(readFileSync(join(SITE, path))).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 300_000, `${bytes} bytes`);
});

test("the site holds no path of the machine that built it", () => {
  for (const entry of readdirSync(SITE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const text = readFileSync(join(entry.parentPath, entry.name), "latin1");
    assert.doesNotMatch(text, /\/(home|root|Users)\/|\.cargo|\.rustup/, entry.name);
  }
});
