import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** The font's licence must travel with it, and Vite's own list covers only scripts. */
export function notices(): Plugin {
  return {
    name: "notices",
    apply: "build",
    generateBundle() {
      const source = readFileSync("node_modules/@fontsource-variable/figtree/LICENSE", "utf8");
      this.emitFile({ type: "asset", fileName: "font-license.txt", source });
    },
  };
}
