// The history of finished games. A result is small, and outlives its saved game.

import * as v from "valibot";
import { keysStarting, readItem, writeItem } from "../shell/storage";
import { SavedGame, Time } from "./store";

const PREFIX = "ninefold.result.";

export const Result = v.object({
  ...v.pick(SavedGame, ["puzzle", "title", "author", "rules", "daily", "minutes"]).entries,
  ...v.pick(SavedGame, ["seconds", "hints"]).entries,
  version: v.literal(1),
  finishedAt: Time,
});
export type Result = v.InferOutput<typeof Result>;

/** Every tab finds the same key for the same finish. */
const keyOf = ({ finishedAt, puzzle }: Result) => `${PREFIX}${finishedAt}.${puzzle.slice(-16)}`;

export function resultOf(solved: SavedGame): Result {
  return v.parse(Result, { ...solved, finishedAt: solved.finishedAt ?? solved.savedAt });
}

export const hasResult = (result: Result): boolean => readItem(keyOf(result)) !== undefined;

/** Returns whether it was stored. */
export const keepResult = (result: Result): boolean => writeItem(keyOf(result), result);

/** The latest first. */
export function results(): Result[] {
  const all = keysStarting(PREFIX).map((key) => readItem(key));
  return all
    .filter((it) => v.is(Result, it))
    .sort((one, other) => other.finishedAt - one.finishedAt);
}
