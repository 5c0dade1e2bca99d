import { attempt, json, misuse, text } from "./boundary.js";
import type { Engine } from "./engine.js";
import initialise, * as wasm from "./generated/engine.js";
import { type LoadOptions, loader } from "./loading.js";

export type { Engine } from "./engine.js";
export { type ErrorCode, SudokuError } from "./error.js";
export type { LoadOptions } from "./loading.js";
export type * from "./types.js";

const start = loader(initialise);

/** The module's JSON has the shape that `Engine` declares for the call. */
function reply(call: () => string): never {
  return JSON.parse(attempt(call)) as never;
}

function gameText(game: unknown): string {
  if (typeof game === "string") return game;
  if (typeof game === "object" && game !== null && "puzzle" in game) {
    return json({ ninefold_game: 1, ...game, puzzle: text(game.puzzle) });
  }
  throw misuse("game", "a string, or an object with a puzzle", game);
}

function bytes(input: unknown): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (input instanceof Uint8Array) return input;
  throw misuse("input", "a string or a Uint8Array", input);
}

function freshSeed(): bigint {
  return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
}

/**
 * Loads the engine. Later calls share the first one's module.
 *
 * @example
 * const engine = await load();
 * const { puzzles } = engine.generate({ level: "hard", seed: 7 });
 */
export async function load(options: LoadOptions = {}): Promise<Engine> {
  await start(options.wasm ?? new URL("./generated/engine_bg.wasm", import.meta.url));
  return {
    backend: wasm.backend(),
    read: (input, options) => reply(() => wasm.read(bytes(input), json(options))),
    solve: (puzzle, options) => reply(() => wasm.solve(text(puzzle), json(options))),
    count: (puzzle, options) => reply(() => wasm.count(text(puzzle), json(options))),
    check: (puzzle, options) => reply(() => wasm.check(text(puzzle), json(options))),
    rate: (puzzle, options) => reply(() => wasm.rate(text(puzzle), json(options))),
    generate: (options) => reply(() => wasm.generate(json(options), freshSeed())),
    hint: (game, options) => reply(() => wasm.hint(gameText(game), json(options))),
    explain: (game, options) => reply(() => wasm.explain(gameText(game), json(options))),
    inspect: (game) => reply(() => wasm.inspect(gameText(game))),
    layout: (puzzle) => reply(() => wasm.layout(text(puzzle))),
    edit: (puzzle, changes) => attempt(() => wasm.edit(text(puzzle), json(changes))),
    techniques: () => reply(wasm.techniques),
  };
}
