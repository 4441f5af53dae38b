// The library's list of methods, fetched once before the first screen opens.

import { engine } from "./search";
import type { Method, MethodName } from "./types";

export const methods: Method[] = [];

export async function loadMethods(): Promise<void> {
  methods.push(...(await engine.call("methods")));
}

export function methodNames(): MethodName[] {
  return methods.map((method) => method.name);
}

export function methodNamed(name: MethodName): Method {
  const method = methods.find((method) => method.name === name);
  if (!method) throw new Error(`no method is named ${name}`);
  return method;
}
