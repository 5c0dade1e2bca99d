// The small module that Ninefold's own page starts with. It is left out of the tarball, and may
// change in any release.

import { type BoardCalls, boardCalls } from "./board.js";
import { reply } from "./boundary.js";
import initialise, * as wasm from "./generated/classic.js";
import { loader } from "./loading.js";
import type { Outcome } from "./types.js";

export interface Technique {
  name: string;
  title: string;
  summary: string;
  /** Whether `generate` takes it in edition 2. */
  onPlayersLadder: boolean;
}

/** It takes only the puzzles that are `isClassicLine`. */
export interface ClassicEngine extends BoardCalls {
  solve(puzzle: string): Outcome;
  /** Every technique. Edition 2's ladder comes first, in its order. */
  techniques(): Technique[];
}

export function isClassicLine(puzzle: string): boolean {
  return /^[1-9.]{81}$/.test(puzzle);
}

const start = loader(initialise);

export async function loadClassic(): Promise<ClassicEngine> {
  await start({}, new URL("./generated/classic_bg.wasm", import.meta.url));
  return {
    ...boardCalls(wasm),
    solve: (puzzle) => reply(() => wasm.solve(puzzle)),
    techniques: () => reply(wasm.techniques),
  };
}
