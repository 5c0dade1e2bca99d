// The ways in which a game begins.

import { signal } from "@preact/signals";
import type { Game, GenerateOptions } from "ninefold";
import { glance, isRefusal, search } from "../engine/client";
import { Job } from "../engine/job";
import { loadTechniques } from "../engine/techniques";
import { type CaptionedPuzzle, captionOf } from "../game/caption";
import { Grid } from "../game/grid";
import { type Order, USUAL_ORDER, generateOptions, orderTitle } from "../game/kinds";
import { blankPosition, fits, fromGame, toGame } from "../game/position";
import { type Progress, Session } from "../game/session";
import { type SavedGame, forget, savedGames, setAside, watchStore } from "../game/store";
import { show } from "../shell/views";
import { examine } from "../solve/bench";

export const session = signal<Session | undefined>(undefined);
export const opening = new Job();

watchStore((game) => {
  const current = session.value;
  if (game.puzzle === current?.card.puzzle && fits(current.grid, game.position))
    current.adopt(game);
});

type Start = (grid: Grid) => Partial<Progress>;

/** Takes up the puzzle's saved game, unless `start` gives a position. False if it is not proper. */
export async function begin(
  signal: AbortSignal,
  card: CaptionedPuzzle,
  start?: Start,
): Promise<boolean> {
  const grid = new Grid(await glance((engine) => engine.layout(card.puzzle)));
  const { puzzle, hasMarks } = grid.layout;
  const outcome = await search(signal, (engine) => engine.solve(puzzle));
  if (outcome.status !== "unique") return false;

  const saved = savedGames().find((game) => game.puzzle === puzzle);
  const isSound = saved && fits(grid, saved.position);
  if (saved && !isSound) setAside(puzzle);
  const fresh = { position: blankPosition(grid), autoMarks: hasMarks, seconds: 0, hints: 0 };
  const before: Progress = isSound ? saved : { puzzle, ...captionOf(card), ...fresh };
  const progress = { ...before, ...start?.(grid) };
  const inspection = await glance((engine) =>
    engine.inspect(toGame(grid, progress.position.entries)),
  );
  await loadTechniques();
  signal.throwIfAborted();

  const [last, next] = [
    session.value,
    new Session(grid, grid.digitsIn(outcome.solution), progress, inspection),
  ];
  const isNextExercise = last?.practice && next.practice;
  if (last && (last.isSolved.value || last.isUntouched || isNextExercise)) forget(last.card.puzzle);
  // The position that an imported one replaces is an undo away.
  if (isSound && progress.position !== saved.position) next.past.value = [saved.position];
  next.save();
  session.value = next;
  return true;
}

/** A puzzle that cannot be played goes to the solver, which says why. */
export function playPuzzle(card: CaptionedPuzzle, game?: Game): void {
  show("play");
  opening.start("Opening the puzzle", async (signal) => {
    const start = game && ((grid: Grid) => ({ position: fromGame(grid, game) }));
    if (await beginIfReadable(signal, card, start)) return;
    examine(card);
    if (!session.value) await beginLatest(signal);
  });
}

async function beginIfReadable(...what: Parameters<typeof begin>): Promise<boolean> {
  try {
    return await begin(...what);
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

export async function makePuzzle(signal: AbortSignal, options: GenerateOptions): Promise<string> {
  const [made] = (await search(signal, (engine) => engine.generate(options))).puzzles;
  if (!made) throw new Error("no such puzzle was found; try again, or choose another kind");
  return made.puzzle;
}

export function playNew(order: Order): void {
  opening.start("Making a puzzle", async (signal) => {
    const puzzle = await makePuzzle(signal, generateOptions(order));
    await begin(signal, { puzzle, title: orderTitle(order) });
  });
}

/** The seed is the local date, such as 20260131, so everyone has the same puzzle that day. */
async function beginDaily(signal: AbortSignal): Promise<void> {
  const today = new Date();
  const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  const puzzle = await makePuzzle(signal, { ...generateOptions(USUAL_ORDER), seed });
  const day = today.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  await begin(signal, { puzzle, title: `Daily · ${day}` });
}

export function playDaily(): void {
  opening.start("Making today’s puzzle", beginDaily);
}

async function beginLatest(signal: AbortSignal): Promise<void> {
  for (const game of savedGames()) {
    if (await beginIfReadable(signal, game)) return;
    setAside(game.puzzle);
  }
  await beginDaily(signal);
}

export function resumeLatest(): void {
  opening.start("Loading", beginLatest);
}

export function unfinishedGames(): SavedGame[] {
  return savedGames().filter((game) => !game.solved && game.puzzle !== session.value?.card.puzzle);
}
