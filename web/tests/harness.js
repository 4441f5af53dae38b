// Starts a static host and a real browser. The tests see the site that `npm run build` made.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";

const root = resolve(import.meta.dirname, "../..");

export const QUEENLY =
  process.env.QUEENLY ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/queenly");

export const SITE = join(root, "web/dist");

export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

export function chromiumOptions() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install Chromium, or set CHROMIUM to its path");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return { executablePath, args: ["--disable-gpu", "--disable-quic", "--no-first-run", ...quiet] };
}

/** A plain static host, with the site under a sub-path. */
export async function serve() {
  const base = "/class/queens/";
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
  };
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const file = join(SITE, path.slice(base.length));
    if (!path.startsWith(base) || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("content-type", types[extname(path)] ?? "application/octet-stream");
    response.end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop };
}

/** `queenly serve`, whose committed site may be older than the sources. */
export async function serveCommitted() {
  const server = spawn(QUEENLY, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  const [url] = await once(createInterface(server.stdout), "line");
  const ended = once(server, "exit");
  return { url, stop: () => (server.kill(), ended) };
}

/**
 * Gives a file's tests a server and a browser. A test fails if its page logs an error, which a
 * breach of the content security policy does, or asks anything of another origin.
 */
export function useApp() {
  let server, browser;
  const faults = [];
  before(async () => {
    server = await serve();
    browser = await chromium.launch(chromiumOptions());
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    await server?.stop();
  });

  async function open(link = "", { url = server.url, prepare, ...options } = PHONE) {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    context.setDefaultTimeout(30_000);
    context.on("request", (request) => {
      const address = new URL(request.url());
      if (address.origin !== new URL(url).origin) faults.push(`asked for ${address}`);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await prepare?.(page);
    await page.goto(url + link);
    await page.locator(".stage").waitFor();
    return page;
  }
  return { open, browser: () => browser, url: () => server.url };
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function tab(page, name) {
  return page.getByRole("link", { name });
}

/** A square of Play's board, by its chess name. */
export function square(page, name) {
  return page.locator(`.squares [aria-label^="${name},"]`);
}

/** Closes the app, and opens an address in a new tab of the same browser. */
export async function reopen(page, address) {
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const again = await page.context().newPage();
  await again.goto(address);
  await again.locator(".stage").waitFor();
  return again;
}

/** Waits until a colour of the light theme is painted on a square of the stage's board. */
export function inkOn(page, colour, place) {
  const ink = { muted: [90, 103, 106], good: [18, 102, 95], bad: [191, 58, 38] }[colour];
  const isPainted = ({ ink, size, row, column }) => {
    const canvas = document.querySelector(".stage canvas");
    const margin = canvas.width * 0.06;
    const cell = (canvas.width - margin) / size;
    const box = [margin + column * cell + 1, row * cell + 1, cell - 2, cell - 2];
    const { data } = canvas.getContext("2d").getImageData(...box);
    return data.some((_, at) => at % 4 === 0 && ink.every((part, to) => data[at + to] === part));
  };
  return page.waitForFunction(isPainted, { ink, ...place });
}

/** Waits until an element that matches holds the text. */
export async function shows(page, selector, text) {
  try {
    await page.locator(selector).filter({ hasText: text }).first().waitFor();
  } catch {
    const seen = await page.locator(selector).allTextContents();
    assert.fail(`${selector} never showed ${text}, but ${JSON.stringify(seen)}`);
  }
}

/** Follows a link within the open page, as an edit of the address does. */
export function follow(page, link) {
  return page.evaluate(async (link) => {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    if (location.hash !== link) await ((location.hash = link), changed);
  }, link);
}
