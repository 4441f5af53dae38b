import type { Plugin } from "vite";

/** `queenly serve` sends the same policy as a header, which a static host would not. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "img", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Puts the content security policy in the built page. Vite's own dev server would break it. */
export function policy(): Plugin {
  const attrs = { "http-equiv": "Content-Security-Policy", content: POLICY };
  return { name: "policy", apply: "build", transformIndexHtml: () => [{ tag: "meta", attrs }] };
}
