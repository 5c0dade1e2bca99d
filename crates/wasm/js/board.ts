// What Ninefold's own page needs to draw a puzzle and to play it. It is left out of the tarball,
// and may change in any release.

import { attempt, json, reply } from "./boundary.js";
import type { Candidate, Cell, Game, House } from "./types.js";

export interface Inspection {
  /** Cells whose digit is repeated in a peer. */
  clashes: Cell[];
  /** For each of the layout's cells: its marks, or every digit, less those in its peers. */
  candidates: number[][];
}

export interface Layout {
  /** The puzzle, as `read` gives it. */
  puzzle: string;
  /** How many digits there are. */
  size: number;
  /** How many cells wide and high it is. A samurai's 21 by 21 square has holes. */
  side: number;
  /** A character for each digit. */
  symbols: string;
  /** Whether some rule adds or compares digits. */
  hasArithmetic: boolean;
  /** In reading order. `given` is 0 for a blank, and `peers` index the cells that must differ. */
  cells: (Cell & { given: number; peers: number[] })[];
  houses: (House & { cells: number[] })[];
  /** The rules in English. */
  rules: string[];
  /** Whether pencil marks are part of the puzzle, as in a Sukaku. `inspect` gives them. */
  hasMarks: boolean;
  /** Whether pencil marks must leave room for sums. */
  hasCages: boolean;
  /** The lines and clues, without digits. Cell r1c1 starts at 0, 0 and is `cell` units wide. */
  underlay: { svg: string; viewBox: [number, number, number, number]; cell: number };
}

export interface BoardCalls {
  /** What can be seen in a position without searching. */
  inspect(game: string | Game): Inspection;
  layout(puzzle: string): Layout;
  /** The puzzle with some givens set, or removed where the digit is 0. */
  edit(puzzle: string, changes: { givens: readonly Candidate[] }): string;
}

interface BoardExports {
  inspect(puzzle: string, progress: string): string;
  layout(puzzle: string): string;
  edit(puzzle: string, changes: string): string;
}

export function boardCalls(wasm: BoardExports): BoardCalls {
  return {
    inspect: (game) => {
      const { puzzle, ...progress } = typeof game === "string" ? { puzzle: game } : game;
      return reply(() => wasm.inspect(puzzle, json(progress)));
    },
    layout: (puzzle) => reply(() => wasm.layout(puzzle)),
    edit: (puzzle, changes) => attempt(() => wasm.edit(puzzle, json(changes))),
  };
}
