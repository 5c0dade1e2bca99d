import { expose, proxy } from "comlink";
import { loadPrinter } from "ninefold/print";
import { loadForPage } from "./page";

const modules = {
  engine: async () => proxy(await loadForPage()),
  printer: async () => proxy(await loadPrinter()),
};

export type Modules = typeof modules;

expose(modules);
