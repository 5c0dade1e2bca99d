// Starts games: a new puzzle, the daily one, a given one, or the one that this tab had open.

import { effect, signal } from "@preact/signals";
import type { Game, GenerateOptions } from "ninefold";
import * as v from "valibot";
import { quickCall, isSudokuError, longCall, solve } from "../engine/client";
import { dailyPuzzle } from "../engine/daily";
import { Job } from "../engine/job";
import { dayNumber } from "../engine/make-daily";
import { loadTechniques } from "../engine/techniques";
import type { CaptionedPuzzle } from "../game/caption";
import type { Grid } from "../game/grid";
import { type PuzzleRequest, generateOptions, requestTitle } from "../game/kinds";
import { loadGrid } from "../game/loadGrid";
import { type Position, fromGame, toGame } from "../game/position";
import { type Amendment, Session } from "../game/session";
import { gameFor, putAway } from "../game/shelf";
import { SavedGame, savedGames, setAside } from "../game/store";
import { keptPerTab } from "../shell/kept";
import { onStorageChange } from "../shell/storage";
import { show } from "../shell/views";
import { openInSolver } from "../solve/state";
import { hintsOf } from "./hints";
import { usualMinutes } from "./minutes";

/** Every kind on the menu takes a few seconds at most, but a search has no sure end. */
const MAKING_LIMIT_MS = 60_000;

export const session = signal<Session | undefined>(undefined);
export const opening = new Job();

const tabsPuzzle = keptPerTab<CaptionedPuzzle | undefined>({
  name: "playing",
  version: 1,
  schema: v.pick(SavedGame, ["puzzle", "title", "author", "rules"]),
  initial: undefined,
});

// It is set again at each move, so that a new tab opens the game that was played last.
effect(() => {
  if (session.value?.position.value) tabsPuzzle.value = { ...session.value.captioned };
});

onStorageChange(() => {
  const current = session.value;
  current?.catchUp();
  // Another tab has set this puzzle for another technique, and this tab's exercise no longer fits.
  const isOutdated = current?.saved.practice?.technique !== current?.practice?.technique;
  if (isOutdated && !opening.activity.value) resumeLatest();
});

type Overrides = Amendment & { position?: Position };
type Start = (grid: Grid) => Overrides;

/** Asks before a position replaces digits that the player wrote, beyond an exercise's answer. */
function mayReplace({ position, practice, solved, title }: SavedGame, next: Position): boolean {
  const isLost = (digit: number, at: number) =>
    digit && digit !== next.entries[at] && digit !== practice?.start?.entries[at];
  if (solved || position.entries.filter(isLost).length <= (practice?.placements.length ?? 0))
    return true;
  return confirm(
    `You have an unfinished game of this puzzle, “${title ?? "Sudoku"}”, with other digits in it. ` +
      "Replace it? If you cancel, that game goes on.",
  );
}

/**
 * Makes the puzzle the current game. It resumes the saved game, if there is one, except for what
 * `start` overrides. Returns false if the puzzle does not have exactly one solution.
 */
export async function startGame(
  signal: AbortSignal,
  captioned: CaptionedPuzzle,
  start?: Start,
): Promise<boolean> {
  const grid = await loadGrid(captioned.puzzle);
  const { puzzle } = grid.layout;
  const outcome = await solve(signal, puzzle);
  if (outcome.status !== "unique") return false;

  const solution = grid.digitsIn(outcome.solution);
  const wanted = start?.(grid) ?? {};
  const game = await gameFor(grid, solution, captioned, wanted.position);
  const inspection = await quickCall((engine) =>
    engine.inspect(toGame(grid, game.position.entries)),
  );
  await loadTechniques();
  signal.throwIfAborted();

  const isWanted = !wanted.position || mayReplace(game, wanted.position);
  const { position, ...fields }: Overrides = isWanted ? wanted : {};
  const last = session.value?.captioned.puzzle;
  if (last && last !== game.puzzle) putAway(last);
  const next = new Session(grid, solution, { ...game, ...fields }, inspection);
  next.amend(fields);
  // If a given position replaces the saved one, Undo brings the saved one back.
  if (position && position !== game.position) {
    next.replay();
    next.play(() => position);
    next.amend({ minutes: 0 });
  }
  session.value = next;
  return true;
}

/** Plays a puzzle. One that cannot be played opens in the Solve view, which says why. */
export function playPuzzle(
  captioned: CaptionedPuzzle,
  game?: Game,
  { withHint = false } = {},
): void {
  show("play");
  opening.start("Opening the puzzle", async (signal) => {
    const start = game && ((grid: Grid) => ({ position: fromGame(grid, game) }));
    if (await startIfReadable(signal, captioned, start)) {
      if (withHint && session.value) hintsOf(session.value).hint();
      return;
    }
    openInSolver(captioned);
    if (!session.value) await startLatest(signal);
  });
}

async function startIfReadable(...parameters: Parameters<typeof startGame>): Promise<boolean> {
  try {
    return await startGame(...parameters);
  } catch (error) {
    if (isSudokuError(error)) return false;
    throw error;
  }
}

export async function makePuzzle(signal: AbortSignal, options: GenerateOptions): Promise<string> {
  const [made] = (await longCall(signal, (engine) => engine.generate(options))).puzzles;
  if (!made) throw new Error("no such puzzle was found; try again, or choose another kind");
  return made.puzzle;
}

export function playNew(request: PuzzleRequest): void {
  opening.start("Making a puzzle", async (signal) => {
    const options = { ...generateOptions(request), timeoutMs: MAKING_LIMIT_MS };
    const puzzle = await makePuzzle(signal, options);
    const minutes = await usualMinutes(signal, puzzle);
    await startGame(signal, { puzzle, title: requestTitle(request) }, () => ({ minutes }));
  });
}

async function startDaily(signal: AbortSignal): Promise<void> {
  const today = new Date();
  const daily = dayNumber(today);
  const { puzzle, minutes } = await dailyPuzzle(signal, today);
  const day = today.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  await startGame(signal, { puzzle, title: `Daily · ${day}` }, () => ({ daily, minutes }));
}

export function playDaily(): void {
  opening.start("Making today’s puzzle", startDaily);
}

async function startLatest(signal: AbortSignal): Promise<void> {
  const own = tabsPuzzle.value;
  if (own && (await startIfReadable(signal, own))) return;
  for (const game of savedGames()) {
    if (await startIfReadable(signal, game)) return;
    setAside(game.puzzle);
  }
  await startDaily(signal);
}

export function resumeLatest(): void {
  opening.start("Loading", startLatest);
}
