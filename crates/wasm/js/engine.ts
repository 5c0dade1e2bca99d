import type * as t from "./types.js";

/**
 * A puzzle is text in any format that the `sudoku` command reads. Calls block until they have an
 * answer, so give them a `timeoutMs` or make them in a worker. Bad input throws a `SudokuError`.
 */
export interface Engine {
  /** The instructions that it searches with, such as `simd128`. */
  readonly backend: string;
  /** Every puzzle in a file or text, and every faulty attempt at one, in order. */
  read(input: string | Uint8Array, options?: t.ReadOptions): t.PuzzleRecord[];
  /** Solves a puzzle, and proves whether its solution is the only one. */
  solve(puzzle: string, options?: t.Budget): t.Outcome;
  /** Counts solutions, up to a limit. */
  count(puzzle: string, options?: t.CountOptions): t.Count;
  /** Solves a puzzle, and explains what is wrong with it. */
  check(puzzle: string, options?: t.Budget): t.Verdict;
  /** Rates a puzzle on Sudoku Explainer's scale. */
  rate(puzzle: string, options?: t.Budget): t.Rating | t.Unanswered<t.Flaw | "gave up">;
  /** Makes puzzles with one solution. A seed gives the same ones as the command. */
  generate(options?: t.GenerateOptions): t.Generated;
  /** A mistake to put right or, if there is none, the next step. */
  hint(game: string | t.Game, options?: t.HintOptions): t.Hint;
  /** The whole path from a puzzle's givens, or from a game's position. */
  explain(game: string | t.Game, options?: t.ExplainOptions): t.Explanation;
  /** What can be seen in a position without searching. */
  inspect(game: string | t.Game): t.Inspection;
  /** What a page needs to draw a puzzle. */
  layout(puzzle: string): t.Layout;
  /** The puzzle with some givens set, or removed where the digit is 0. */
  edit(puzzle: string, changes: { givens: readonly t.Candidate[] }): string;
  /** Every technique. The players' ladder comes first, in its order. */
  techniques(): t.Technique[];
}
