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

/** Vite lists the licences of the npm packages. These are for what the WebAssembly holds. */
const ENGINE_LICENCES = {
  "font-licence.txt": "../crates/print/fonts/OFL.txt",
  "THIRD-PARTY-LICENCES.txt": "../THIRD-PARTY-LICENCES.txt",
};

const engineLicences = {
  name: "engine-licences",
  generateBundle() {
    for (const [fileName, path] of Object.entries(ENGINE_LICENCES)) {
      const source = readFileSync(new URL(path, import.meta.url));
      this.emitFile({ type: "asset", fileName, source });
    }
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
  plugins: [contentSecurityPolicy, engineLicences, dailies, offline],
});
