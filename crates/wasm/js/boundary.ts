// What crosses into and out of a module.

import { SudokuError } from "./error.js";

export function misuse(name: string, expected: string, found: unknown): SudokuError {
  const type = found === null ? "null" : Array.isArray(found) ? "a list" : typeof found;
  const message = `${name}: expected ${expected}, found ${type}`;
  return new SudokuError({ code: "bad option", message });
}

/** The glue trusts its arguments' types, which JavaScript callers need not respect. */
export function text(puzzle: unknown, name = "puzzle"): string {
  if (typeof puzzle !== "string") throw misuse(name, "a string", puzzle);
  return puzzle;
}

export function gameText(game: unknown): string {
  if (typeof game === "string") return game;
  if (!isObject(game) || !("puzzle" in game)) {
    throw misuse("game", "a string, or an object with a puzzle", game);
  }
  refuseUnknown(game, "field", ["puzzle", "entries", "marks", "ninefold_game"]);
  return json({ ninefold_game: 1, ...game, puzzle: text(game.puzzle) });
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A misspelt name must not pass unnoticed. */
export function refuseUnknown(given: object, what: string, known: string[]): void {
  const name = Object.keys(given).find((key) => !known.includes(key));
  if (name === undefined) return;
  const message = `there is no ${what} ${JSON.stringify(name)}; expected ${known.join(", ")}`;
  throw new SudokuError({ code: "bad option", message });
}

export function checked<Options>(options: Options): Options {
  if (!isObject(options)) throw misuse("options", "an object", options);
  return options;
}

/** JSON would drop or change these values, and the module could not name them. */
function spelled(name: string, value: unknown): unknown {
  if (typeof value === "function" || typeof value === "symbol") throw misuse(name, "data", value);
  if (name === "timeoutMs" && value === Infinity) return undefined;
  if (name !== "timeoutMs" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw misuse(name, "a string or a bigint, since a number is not exact from 2^53 up", value);
  }
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  const isUnwritable = typeof value === "number" && !Number.isFinite(value);
  return isUnwritable || typeof value === "bigint" ? String(value) : value;
}

export function json(options: unknown = {}): string {
  return JSON.stringify(checked(options), spelled);
}

/** The module's JSON has the shape that the call's type declares. */
export function reply(call: () => string): never {
  return JSON.parse(attempt(call)) as never;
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
