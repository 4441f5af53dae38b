// What every worker does: it is sent its compiled module, and calls to answer in order.

import type { Reply, Request } from "../engine/types";

export function serve(
  library: { initSync: (options: { module: WebAssembly.Module }) => unknown },
  calls: object,
): void {
  function answer({ name, args }: Request): Reply {
    try {
      return { value: (Reflect.get(calls, name) as (...args: unknown[]) => unknown)(...args) };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }

  /** Calls that came before the module. */
  let early: Request[] | undefined = [];

  onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
    if (!("name" in data)) {
      library.initSync({ module: data });
      for (const request of early ?? []) postMessage(answer(request));
      early = undefined;
    } else if (early) {
      early.push(data);
    } else {
      postMessage(answer(data));
    }
  };
}
