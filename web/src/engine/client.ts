// Runs the library in a worker, so that no search can keep the page from answering a tap.

import { LoadError, notLoaded } from "../state/failure";
import type { Reply, Request } from "./types";

/** A part of the library: its WebAssembly, and the worker that runs it. */
export interface Module {
  address: string;
  spawn: () => Worker;
}

/** Each is compiled once, so that a stopped worker is cheap to replace. */
const compiled = new Map<Module, Promise<WebAssembly.Module>>();

async function download({ address }: Module): Promise<WebAssembly.Module> {
  const response = await fetch(address).catch(notLoaded);
  if (!response.ok) throw new LoadError(`${response.status} for ${address}`);
  // Not `compileStreaming`, which fails on hosts that do not know the media type.
  return WebAssembly.compile(await response.arrayBuffer().catch(notLoaded));
}

function compile(module: Module): Promise<WebAssembly.Module> {
  const code = compiled.get(module) ?? download(module);
  compiled.set(module, code);
  // The connection may be back by the next call.
  code.catch(() => compiled.delete(module));
  return code;
}

/** One worker, started on its first call. It answers calls in the order they were made. */
export class Engine<Calls extends Record<keyof Calls, (...args: never[]) => unknown>> {
  #worker: Worker | undefined;
  #waiting: { resolve: (reply: Reply) => void; reject: (error: unknown) => void }[] = [];
  readonly #module: Module;
  readonly #onProgress: ((fraction: number) => void) | undefined;

  /** `onProgress` hears what share of a long call is done. */
  constructor(module: Module, onProgress?: (fraction: number) => void) {
    this.#module = module;
    this.#onProgress = onProgress;
  }

  async call<Name extends keyof Calls & string>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const worker = (this.#worker ??= this.#start());
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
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
    const worker = this.#module.spawn();
    const fail = (error: unknown): void => {
      if (worker !== this.#worker) return;
      for (const { reject } of this.#waiting) reject(error);
      this.close();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply | number>) => {
      if (worker !== this.#worker) return;
      if (typeof data === "number") this.#onProgress?.(data);
      else this.#waiting.shift()?.resolve(data);
    };
    worker.onerror = ({ message }) =>
      fail(message ? new Error(message) : new LoadError("no worker"));
    compile(this.#module).then((module) => worker.postMessage(module), fail);
    return worker;
  }
}
