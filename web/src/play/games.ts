// Starts games: a new puzzle, the daily one, a given one, or the latest that was saved.

import { signal } from "@preact/signals";
import type { Game, GenerateOptions } from "ninefold";
import { quickCall, isSudokuError, longCall } from "../engine/client";
import { Job } from "../engine/job";
import { loadTechniques } from "../engine/techniques";
import { type CaptionedPuzzle, captionOf } from "../game/caption";
import { Grid } from "../game/grid";
import { type PuzzleRequest, generateOptions, requestTitle } from "../game/kinds";
import { blankPosition, fits, fromGame, toGame } from "../game/position";
import { type Progress, Session } from "../game/session";
import { type SavedGame, deleteGame, savedGames, setAside, watchStore } from "../game/store";
import { show } from "../shell/views";
import { openInSolver } from "../solve/state";

export const session = signal<Session | undefined>(undefined);
export const opening = new Job();

watchStore((game) => {
  const current = session.value;
  if (game.puzzle === current?.captioned.puzzle && fits(current.grid, game.position))
    current.adopt(game);
});

type Start = (grid: Grid) => Partial<Progress>;

/**
 * The saved game of a puzzle in the engine's spelling. A link also holds a title and rules text,
 * which the release that saved the game may have worded otherwise.
 */
async function savedGameOf(puzzle: string): Promise<SavedGame | undefined> {
  const games = savedGames();
  const same = games.find((game) => game.puzzle === puzzle);
  const isLink = (text: string) => text.startsWith("https:");
  if (same || !isLink(puzzle)) return same;
  for (const game of games.filter((game) => isLink(game.puzzle))) {
    try {
      const layout = await quickCall((engine) => engine.layout(game.puzzle));
      if (layout.puzzle === puzzle) return game;
    } catch (error) {
      if (!isSudokuError(error)) throw error;
    }
  }
  return undefined;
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
  const grid = new Grid(await quickCall((engine) => engine.layout(captioned.puzzle)));
  const { puzzle, hasMarks } = grid.layout;
  const outcome = await longCall(signal, (engine) => engine.solve(puzzle));
  if (outcome.status !== "unique") return false;

  const saved = await savedGameOf(puzzle);
  const canResume = saved && fits(grid, saved.position);
  if (saved && !canResume) setAside(saved.puzzle);
  const fresh = { position: blankPosition(grid), autoMarks: hasMarks, seconds: 0, hints: 0 };
  const before: Progress = canResume ? saved : { puzzle, ...captionOf(captioned), ...fresh };
  const progress = { ...before, ...start?.(grid) };
  const inspection = await quickCall((engine) =>
    engine.inspect(toGame(grid, progress.position.entries)),
  );
  await loadTechniques();
  signal.throwIfAborted();

  const last = session.value;
  const next = new Session(grid, grid.digitsIn(outcome.solution), progress, inspection);
  const isNextExercise = last?.practice && next.practice;
  if (last && (last.isSolved.value || last.isUntouched || isNextExercise))
    deleteGame(last.captioned.puzzle);
  // If a given position replaces the saved one, Undo brings the saved one back.
  if (canResume && progress.position !== saved.position) next.past.value = [saved.position];
  next.save();
  session.value = next;
  return true;
}

/** Plays a puzzle. One that cannot be played opens in the Solve view, which says why. */
export function playPuzzle(captioned: CaptionedPuzzle, game?: Game): void {
  show("play");
  opening.start("Opening the puzzle", async (signal) => {
    const start = game && ((grid: Grid) => ({ position: fromGame(grid, game) }));
    if (await startIfReadable(signal, captioned, start)) return;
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
    const puzzle = await makePuzzle(signal, generateOptions(request));
    await startGame(signal, { puzzle, title: requestTitle(request) });
  });
}

/** The seed is the local date, such as 20260131, so everyone has the same puzzle that day. */
async function startDaily(signal: AbortSignal): Promise<void> {
  const today = new Date();
  const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  const puzzle = await makePuzzle(signal, { level: "medium", symmetry: "rotate180", seed });
  const day = today.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  await startGame(signal, { puzzle, title: `Daily · ${day}` });
}

export function playDaily(): void {
  opening.start("Making today’s puzzle", startDaily);
}

async function startLatest(signal: AbortSignal): Promise<void> {
  for (const game of savedGames()) {
    if (await startIfReadable(signal, game)) return;
    setAside(game.puzzle);
  }
  await startDaily(signal);
}

export function resumeLatest(): void {
  opening.start("Loading", startLatest);
}

export function unfinishedGames(): SavedGame[] {
  return savedGames().filter(
    (game) => !game.solved && game.puzzle !== session.value?.captioned.puzzle,
  );
}
