import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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

const offline = VitePWA({
  injectRegister: "script-defer",
  manifest: {
    name: "Ninefold Sudoku",
    short_name: "Ninefold",
    description: "Play, solve, learn and print Sudoku.",
    theme_color: "#3654d6",
    background_color: "#f3f4f9",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  },
  workbox: {
    clientsClaim: true,
    globPatterns: ["**/*.{html,js,css,ttf}", "**/engine*.wasm"],
    maximumFileSizeToCacheInBytes: 8_000_000,
    // The printer is fetched when it is first used, and kept from then on.
    runtimeCaching: [
      {
        urlPattern: /\/print[^/]*\.wasm$/,
        handler: "CacheFirst",
        options: { cacheName: "ninefold-printer", expiration: { maxEntries: 1 } },
      },
    ],
  },
});

export default defineConfig({
  // Relative addresses let the page live in any folder of any host.
  base: "./",
  build: { license: { fileName: "licences.md" }, assetsInlineLimit: 0 },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".", "../crates/wasm", "../crates/print/fonts"] } },
  preview: { host: "127.0.0.1" },
  plugins: [contentSecurityPolicy, fontLicence, offline],
});
