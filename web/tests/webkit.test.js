// Safari's engine, through WebDriver under a virtual display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "./harness.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Repeats an attempt for a minute, until it does not throw. */
async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

test("WebKit loads the page and plays to a solution", async (t) => {
  const [server, port] = [await serve(), await freePort()];
  t.after(server.stop);
  // A group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }

  await eventually(() => send("GET", "/status"));
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  const text = () =>
    send("POST", `${session}/execute/sync`, { script: "return document.body.innerText", args: [] });
  await send("POST", `${session}/url`, { url: `${server.url}#watch?n=5&lang=en` });
  await eventually(async () => assert.match(await text(), /Solution 1/));
  await send("POST", `${session}/url`, { url: `${server.url}#play?queens=b4,d5&lang=en` });
  await eventually(async () => assert.match(await text(), /in 2 ways/));
  // A count of this size runs on the vector instructions.
  await send("POST", `${session}/url`, { url: `${server.url}#count?n=15&lang=en` });
  await eventually(async () => assert.match(await text(), /Ready to count/));
  const script = "document.querySelector('.button-primary').click()";
  await send("POST", `${session}/execute/sync`, { script, args: [] });
  await eventually(async () => assert.match(await text(), /has 2,279,184 solutions/));
  await send("DELETE", session);
});
