// A static host whose files can be swapped for another release's.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Like many hosts, it answers with the page itself for a file that it does not have. */
export class Host {
  /** Paths that match this are treated as missing. */
  withheld?: RegExp;
  readonly sent: string[] = [];
  readonly #server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    const isThere = statSync(join(this.folder, path), { throwIfNoEntry: false })?.isFile();
    const file = join(this.folder, isThere && !this.withheld?.test(path) ? path : "index.html");
    this.sent.push(file);
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.end(readFileSync(file));
  });

  constructor(public folder: string) {}

  /** Returns its address. */
  async start(): Promise<string> {
    await new Promise<void>((done) => this.#server.listen(0, "127.0.0.1", done));
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** All that it has sent, gzipped. A file that was sent twice counts twice. */
  get bytesSent(): number {
    return this.sent.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  }
}
