import { expose, proxy } from "comlink";
import { load } from "ninefold";
import { loadPrinter } from "ninefold/print";

const modules = {
  engine: async () => proxy(await load()),
  printer: async () => proxy(await loadPrinter()),
};

export type Modules = typeof modules;

expose(modules);
