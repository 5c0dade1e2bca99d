// Saves games in the browser's storage. Each has its own key, so starting one never overwrites
// another. Stored games must open in every later release. A release may add optional fields, or add
// a version while it still reads this one.

import * as v from "valibot";
import { notify } from "../shell/notices";

const PREFIX = "ninefold.game.";
const DAMAGED_PREFIX = "ninefold.damaged.";
const VERSION = 1;

const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const wholeNumbers = v.array(wholeNumber);
const candidates = v.array(v.object({ row: wholeNumber, column: wholeNumber, digit: wholeNumber }));
const text = v.optional(v.string());

const SavedGame = v.object({
  version: v.literal(VERSION),
  puzzle: v.string(),
  title: text,
  author: text,
  rules: text,
  /** The technique that the game is there to practise, and what its step changes. */
  practice: v.optional(
    v.object({ technique: v.string(), placements: candidates, eliminations: candidates }),
  ),
  position: v.object({ entries: wholeNumbers, marks: wholeNumbers, struck: wholeNumbers }),
  autoMarks: v.boolean(),
  seconds: wholeNumber,
  hints: wholeNumber,
  solved: v.boolean(),
  /** Milliseconds since 1970. */
  savedAt: wholeNumber,
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

const LaterGame = v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) });

let hasWarned = false;

/**
 * Warns once if storage is full or forbidden. Where it is forbidden, even reading `localStorage`
 * throws.
 */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!hasWarned)
      notify("This browser is not saving games, so yours will last only until you leave.");
    hasWarned = true;
    return undefined;
  }
}

function parse(stored: string | null): unknown {
  try {
    return JSON.parse(stored ?? "");
  } catch {
    return undefined;
  }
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

function stored(puzzle: string): unknown {
  return withStorage((storage) => parse(storage.getItem(PREFIX + puzzle)));
}

/** Whether a later release stored this game. Such a game is neither overwritten nor removed. */
function isFromLaterRelease(puzzle: string): boolean {
  return v.is(LaterGame, stored(puzzle));
}

/** Every saved game, the most recent first. Damaged ones are set aside. */
export function savedGames(): SavedGame[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const puzzles = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const games = puzzles.flatMap((puzzle) => {
    const game = stored(puzzle);
    if (v.is(SavedGame, game) && game.puzzle === puzzle) return [game];
    if (!v.is(LaterGame, game)) setAside(puzzle);
    return [];
  });
  return games.sort((one, other) => other.savedAt - one.savedAt);
}

export function save(game: Omit<SavedGame, "version" | "savedAt">): void {
  if (isFromLaterRelease(game.puzzle)) return;
  const saved: SavedGame = { version: VERSION, ...game, savedAt: Date.now() };
  withStorage((storage) => storage.setItem(PREFIX + game.puzzle, JSON.stringify(saved)));
}

export function deleteGame(puzzle: string): void {
  if (!isFromLaterRelease(puzzle)) withStorage((storage) => storage.removeItem(PREFIX + puzzle));
}

/** Reports games that another tab saves. */
export function watchStore(report: (game: SavedGame) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    const game = key?.startsWith(PREFIX) && parse(newValue);
    if (v.is(SavedGame, game)) report(game);
  });
}
