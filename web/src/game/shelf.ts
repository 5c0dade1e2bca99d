// Takes a puzzle's game out of storage, and puts it away again.

import { isSudokuError, quickCall } from "../engine/client";
import { type CaptionedPuzzle, captionOf } from "./caption";
import type { Grid } from "./grid";
import { type Position, blankPosition, isBlank } from "./position";
import { type Result, hasResult, keepResult, resultOf, results } from "./results";
import { askToPersist } from "../shell/storage";
import { type SavedGame, deleteGame, isSound, savedGame, savedGames, setAside } from "./store";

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
 * The puzzle's saved game; or else the game as it was last finished; or else a new one, which
 * begins at `start` if that is given.
 */
export async function gameFor(
  grid: Grid,
  solution: number[],
  captioned: CaptionedPuzzle,
  start?: Position,
): Promise<SavedGame> {
  const { puzzle, hasMarks } = grid.layout;
  const saved = await savedGameOf(puzzle);
  if (saved && isSound(grid, saved)) return saved;
  if (saved) setAside(saved.puzzle);

  const position = start ?? blankPosition(grid);
  const common = { version: 1, puzzle, autoMarks: hasMarks, savedAt: 0 } as const;
  const result = results().find((it) => [puzzle, captioned.puzzle].includes(it.puzzle));
  if (result) {
    const entries = solution.map((digit, at) => (grid.given(at) ? 0 : digit));
    return { ...common, ...result, position: { ...blankPosition(grid), entries }, solved: true };
  }
  const progress = { position, seconds: 0, hints: 0, solved: false };
  const minutes = isBlank(position) ? undefined : 0;
  return { ...common, ...captionOf(captioned), ...progress, minutes };
}

/** Keeps an unfinished game, drops an untouched one, and keeps only the result of a solved one. */
export function putAway(puzzle: string): void {
  const game = savedGame(puzzle);
  if (!game) return;
  if (game.solved ? keepResult(resultOf(game)) : isBlank(game.position)) deleteGame(puzzle);
  else askToPersist();
}

/** The results, the latest first, with those of the solved games that the first release left. */
export function finishedGames(games = savedGames()): Result[] {
  const solved = games.filter((game) => game.solved);
  const unlisted = solved.map(resultOf).filter((result) => !hasResult(result));
  return [...results(), ...unlisted].sort((one, other) => other.finishedAt - one.finishedAt);
}
