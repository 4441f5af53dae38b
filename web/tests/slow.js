// Slows the page's workers, for the benchmarks.

/**
 * Chromium slows only a page's main thread. This slows a worker too: whenever it looks at the
 * clock, it first idles in proportion to the work done since. It also exposes the engine's memory.
 */
function slowWorker(slowdown) {
  const now = performance.now.bind(performance);
  let last = now();
  addEventListener("message", () => (last = now()));
  performance.now = () => {
    for (const until = last + (now() - last) * slowdown; now() < until;);
    return (last = now());
  };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => (self.engine = new Instance(...args)),
  });
}

/** Slows each worker of this name that the page starts from now on. */
export function slowWorkers(page, name, slowdown) {
  return page.route(`**/${name}-*.js`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `(${slowWorker})(${slowdown});${await response.text()}`,
    });
  });
}
