import { expose, proxy } from "comlink";
import { loadPrinter } from "ninefold/print";
import { loadScanner } from "ninefold/scan";
import { loadForPage } from "./page";

const modules = {
  engine: async () => proxy(await loadForPage()),
  printer: async () => proxy(await loadPrinter()),
  scanner: async () => proxy(await loadScanner()),
};

export type Modules = typeof modules;

expose(modules);
