import address from "../../wasm/solver_bg.wasm?url";
import type { Module } from "./client";

export const SOLVER: Module = {
  address,
  spawn: () => new Worker(new URL("../workers/solver.ts", import.meta.url)),
};
