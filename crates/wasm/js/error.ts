/**
 * - `unreadable`: the text is not a puzzle or a game.
 * - `bad option`: an argument has the wrong name, type or range.
 * - `impossible`: nothing can meet the request, or the puzzles cannot be printed.
 */
export type ErrorCode = "unreadable" | "bad option" | "impossible";

/** A refused call. A puzzle with no solution, or several, is an answer and not an error. */
export class SudokuError extends Error {
  override readonly name = "SudokuError";
  readonly code: ErrorCode;
  /** Where in the text the fault is, from 1, if it has a place. */
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(details: { code: ErrorCode; message: string; line?: number; column?: number }) {
    super(details.message);
    this.code = details.code;
    this.line = details.line;
    this.column = details.column;
  }
}
