// Builds the service worker, and gives it the list of the release's files.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const WORKER = "sw.js";

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const sha256 = (content: string | Uint8Array) => createHash("sha256").update(content);

export const offline: Plugin = {
  name: "offline",
  apply: "build",
  buildStart() {
    this.emitFile({ type: "chunk", id: beside("../offline/sw.ts"), fileName: WORKER });
  },
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const { [WORKER]: worker, "index.html": page, ...rest } = bundle;
      if (worker?.type !== "chunk" || page?.type !== "asset") this.error("the bundle is not whole");
      const assets = Object.values(rest).map((file) => {
        const content = file.type === "chunk" ? file.code : file.source;
        return { path: file.fileName, digest: `sha256-${sha256(content).digest("base64")}` };
      });
      // Some hosts add to a page's HTML, so that has no digest.
      const others = ["./", ...readdirSync(beside("../public"))].map((path) => ({ path }));
      const files = [...others, ...assets];
      const name = sha256(page.source).update(JSON.stringify(files)).digest("hex").slice(0, 16);
      worker.code = `const RELEASE = ${JSON.stringify({ name, files })};\n${worker.code}`;
    },
  },
};
