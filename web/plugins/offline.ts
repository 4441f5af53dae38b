import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

/** Writes the service worker last, with the list of the site's files and a hash of them all. */
export function offline(source: string, name: string): Plugin {
  return {
    name: "offline",
    apply: "build",
    async writeBundle({ dir = "." }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const site = { version: hash.digest("hex").slice(0, 16), files };
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
      const script = code.replace(/^export \{\};$/m, "");
      writeFileSync(join(dir, name), `const SITE = ${JSON.stringify(site)};\n${script}`);
    },
  };
}
