// What Ninefold's own page needs of the engine beyond the package's interface. It is left out of
// the tarball, and may change in any release.

import { type BoardCalls, boardCalls } from "./board.js";
import { gameText, json, reply } from "./boundary.js";
import * as wasm from "./generated/engine.js";
import { type Engine, load } from "./index.js";
import type { Game, Step } from "./types.js";

export interface PageEngine extends Engine, BoardCalls {
  /** The instructions that it searches with, such as `simd128`. */
  backend(): string;
  /** Every step that a technique makes in a position, or none if the time runs out. */
  moves(game: string | Game, technique: string, options?: { timeoutMs?: number }): Step[];
}

export async function loadForPage(): Promise<PageEngine> {
  return {
    ...(await load()),
    ...boardCalls(wasm),
    backend: wasm.backend,
    moves: (game, technique, options) =>
      reply(() => wasm.moves(gameText(game), technique, json(options))),
  };
}
