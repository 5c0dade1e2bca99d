import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { dailies } from "./plugins/dailies.ts";
import { offline } from "./plugins/offline.ts";

// Should markup ever slip through from a pasted title, it can neither run nor call out.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";

const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

const fontLicence = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync(new URL("../crates/print/fonts/OFL.txt", import.meta.url));
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

export default defineConfig({
  // Relative addresses let the page live in any folder of any host.
  base: "./",
  build: {
    // The oldest browsers with all that the page uses.
    target: ["chrome111", "firefox121", "safari16.4"],
    license: { fileName: "licences.md" },
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".", "../crates/wasm", "../crates/print/fonts"] } },
  preview: { host: "127.0.0.1" },
  plugins: [contentSecurityPolicy, fontLicence, dailies, offline],
});
