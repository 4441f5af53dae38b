// Runs the library in a worker, so that no search can keep the page from answering a tap.

import address from "../../wasm/engine_bg.wasm?url";
import type { Calls, Reply, Request } from "./types";

/** Compiled once, so that a stopped worker is cheap to replace. */
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  // Not `compileStreaming`, which fails on hosts that do not know the media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** One worker, started on its first call. It answers calls in the order they were made. */
export class Engine {
  #worker: Worker | undefined;
  #waiting: ((reply: Reply) => void)[] = [];
  readonly #onProgress: ((fraction: number) => void) | undefined;

  /** `onProgress` hears what share of a long call is done. */
  constructor(onProgress?: (fraction: number) => void) {
    this.#onProgress = onProgress;
  }

  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const worker = (this.#worker ??= this.#start());
    const reply = await new Promise<Reply>((resolve) => {
      this.#waiting.push(resolve);
      worker.postMessage({ name, args } satisfies Request);
    });
    if ("error" in reply) throw new Error(reply.error);
    return reply.value as ReturnType<Calls[Name]>;
  }

  /** Ends any work in progress. Its calls never return, so no stale answer can arrive. */
  abandon(): void {
    if (this.#waiting.length > 0) this.close();
  }

  /** As `abandon`, and gives the worker's memory back too. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }

  #start(): Worker {
    const worker = new Worker(new URL("../workers/engine.ts", import.meta.url));
    const fail = (error: unknown): void => {
      if (worker !== this.#worker) return;
      for (const answer of this.#waiting) answer({ error: String(error) });
      this.close();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply | number>) => {
      if (worker !== this.#worker) return;
      if (typeof data === "number") this.#onProgress?.(data);
      else this.#waiting.shift()?.(data);
    };
    worker.onerror = (event) => fail(event.message || "the worker did not load");
    (compiled ??= compile()).then((module) => worker.postMessage(module), fail);
    return worker;
  }
}

/** For calls that take a few milliseconds. It holds the searches, so it is never closed. */
export const engine = new Engine();
