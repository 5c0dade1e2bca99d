import { expose, proxy } from "comlink";
import { loadPrinter } from "ninefold/print";
import { loadScanner } from "ninefold/scan";
import { notDownloaded } from "./download";
import { type BoardCalls, isClassicLine, loadClassic, loadForPage } from "./page";

/** A module that came and cannot be compiled needs a newer browser, not another try. */
function notLoaded(error: unknown): never {
  if (!(error instanceof WebAssembly.CompileError)) notDownloaded(error);
  throw new Error("this browser is too old for Ninefold, which needs WebAssembly with SIMD");
}

const classic = () => loadClassic().catch(notLoaded);
const whole = () => loadForPage().catch(notLoaded);

/** Classic puzzles do without the whole engine, which is a far larger download. */
const engineFor = (puzzle: string) => (isClassicLine(puzzle) ? classic() : whole());

type Input<Name extends keyof BoardCalls> = Parameters<BoardCalls[Name]>;

const board = {
  layout: async (puzzle: string) => (await engineFor(puzzle)).layout(puzzle),
  edit: async (...input: Input<"edit">) => (await engineFor(input[0])).edit(...input),
  inspect: async (...[game]: Input<"inspect">) =>
    (await engineFor(typeof game === "string" ? game : game.puzzle)).inspect(game),
  solve: async (line: string) => (await classic()).solve(line),
  techniques: async () => (await classic()).techniques(),
};

const modules = {
  board: () => proxy(board),
  engine: async () => proxy(await whole()),
  printer: async () => proxy(await loadPrinter().catch(notLoaded)),
  scanner: async () => proxy(await loadScanner().catch(notLoaded)),
};

export type Modules = typeof modules;

expose(modules);
