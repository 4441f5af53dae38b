import { defineConfig } from "vite";
import { notices } from "./plugins/notices.ts";
import { offline } from "./plugins/offline.ts";
import { policy } from "./plugins/policy.ts";

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  plugins: [policy(), notices(), offline("src/workers/offline.ts", "offline.js")],
  build: {
    emptyOutDir: true,
    target: ["chrome108", "firefox121", "safari16.4"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
  },
});
