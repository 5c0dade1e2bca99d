// What crosses into and out of a module.

import { SudokuError } from "./error.js";

export function misuse(name: string, expected: string, found: unknown): SudokuError {
  const type = found === null ? "null" : Array.isArray(found) ? "a list" : typeof found;
  const message = `${name}: expected ${expected}, found ${type}`;
  return new SudokuError({ code: "bad option", message });
}

/** The glue trusts its arguments' types, which JavaScript callers need not respect. */
export function text(puzzle: unknown): string {
  if (typeof puzzle !== "string") throw misuse("puzzle", "a string", puzzle);
  return puzzle;
}

export function json(options: unknown = {}): string {
  return JSON.stringify(options, (_, value: unknown) =>
    typeof value === "bigint" ? value.toString() : value,
  );
}

/** Calls into a module, which throws its refusals as JSON. */
export function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    throw new SudokuError(JSON.parse(thrown) as SudokuError);
  }
}
