// Saved games, each under its own key so that saving one never overwrites another. They must open in
// every later release, which may add optional fields, or add a version while it still reads this one.

import * as v from "valibot";
import { notify } from "../shell/notices";
import { keysStarting, readItem, removeItem, withStorage, writeItem } from "../shell/storage";
import type { Grid } from "./grid";
import { fits } from "./position";
import { CAPTION_FIELDS, Candidates, Whole } from "./schemas";

const PREFIX = "ninefold.game.";
const DAMAGED_PREFIX = "ninefold.damaged.";
const VERSION = 1;

const wholeNumbers = v.array(Whole);

/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const Time = v.pipe(Whole, v.maxValue(8.64e15));

export const SavedGame = v.object({
  version: v.literal(VERSION),
  puzzle: v.string(),
  ...CAPTION_FIELDS,
  /** The technique that the game is there to practise, what one of its moves changes, and where. */
  practice: v.optional(
    v.object({
      technique: v.string(),
      placements: Candidates,
      eliminations: Candidates,
      start: v.optional(v.object({ entries: wholeNumbers, marks: wholeNumbers })),
    }),
  ),
  position: v.object({
    entries: wholeNumbers,
    marks: wholeNumbers,
    struck: wholeNumbers,
    rubbed: v.optional(wholeNumbers),
  }),
  /** When each cell's entry, and its marks, last changed. */
  changedAt: v.optional(v.object({ entries: v.array(Time), marks: v.array(Time) })),
  autoMarks: v.boolean(),
  seconds: Whole,
  hints: Whole,
  solved: v.boolean(),
  savedAt: Time,
  /** The moment up to which `seconds` has been counted. */
  countedTo: v.optional(Time),
  finishedAt: v.optional(Time),
  /** When the puzzle was begun afresh, after being solved. */
  replayedAt: v.optional(Time),
  /** The day whose daily puzzle it is, such as 20260131. */
  daily: v.optional(Whole),
  /** How long players usually take. It is 0 for a game that began part of the way through. */
  minutes: v.optional(v.pipe(v.number(), v.minValue(0))),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

const LaterGame = v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) });

export function isSound(grid: Grid, { position, changedAt }: SavedGame): boolean {
  const times = changedAt ? [changedAt.entries, changedAt.marks] : [];
  return fits(grid, position) && times.every(({ length }) => length === grid.cells.length);
}

/** Moves a damaged game's text to another key, so that it is kept but no longer loaded. */
export function setAside(puzzle: string): void {
  notify("A saved game was damaged, and has been set aside.");
  withStorage((storage) => {
    let key = DAMAGED_PREFIX + puzzle;
    while (storage.getItem(key) !== null) key += "~";
    storage.setItem(key, storage.getItem(PREFIX + puzzle) ?? "");
    storage.removeItem(PREFIX + puzzle);
  });
}

/** Whether a later release stored this game. Such a game is neither overwritten nor removed. */
function isFromLaterRelease(puzzle: string): boolean {
  return v.is(LaterGame, readItem(PREFIX + puzzle));
}

export function savedGame(puzzle: string): SavedGame | undefined {
  const game = readItem(PREFIX + puzzle);
  return v.is(SavedGame, game) && game.puzzle === puzzle ? game : undefined;
}

/** Every saved game, the most recent first. Damaged ones are set aside. */
export function savedGames(): SavedGame[] {
  const games = keysStarting(PREFIX).flatMap((key) => {
    const puzzle = key.slice(PREFIX.length);
    const game = savedGame(puzzle);
    if (!game && !isFromLaterRelease(puzzle)) setAside(puzzle);
    return game ?? [];
  });
  return games.sort((one, other) => other.savedAt - one.savedAt);
}

/** Returns whether the game was stored. */
export function save(game: SavedGame): boolean {
  return !isFromLaterRelease(game.puzzle) && writeItem(PREFIX + game.puzzle, game);
}

export function deleteGame(puzzle: string): void {
  if (!isFromLaterRelease(puzzle)) removeItem(PREFIX + puzzle);
}
