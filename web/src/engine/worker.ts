import { expose, proxy } from "comlink";
import { loadPrinter } from "ninefold/print";
import { loadScanner } from "ninefold/scan";
import { type BoardCalls, isClassicLine, loadClassic, loadForPage } from "./page";

/** Classic puzzles do without the whole engine, which is a far larger download. */
const engineFor = (puzzle: string) => (isClassicLine(puzzle) ? loadClassic() : loadForPage());

type Input<Name extends keyof BoardCalls> = Parameters<BoardCalls[Name]>;

const board = {
  layout: async (puzzle: string) => (await engineFor(puzzle)).layout(puzzle),
  edit: async (...input: Input<"edit">) => (await engineFor(input[0])).edit(...input),
  inspect: async (...[game]: Input<"inspect">) =>
    (await engineFor(typeof game === "string" ? game : game.puzzle)).inspect(game),
  solve: async (line: string) => (await loadClassic()).solve(line),
  techniques: async () => (await loadClassic()).techniques(),
};

const modules = {
  board: () => proxy(board),
  engine: async () => proxy(await loadForPage()),
  printer: async () => proxy(await loadPrinter()),
  scanner: async () => proxy(await loadScanner()),
};

export type Modules = typeof modules;

expose(modules);
