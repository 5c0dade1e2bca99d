// A file of the unfinished games and the results, to keep or to take to another browser.

import * as v from "valibot";
import { isSudokuError } from "../engine/client";
import { counted } from "../wording";
import type { Grid } from "./grid";
import { loadGrid } from "./loadGrid";
import { isAhead, merged } from "./merge";
import { Result, hasResult, keepResult } from "./results";
import { finishedGames } from "./shelf";
import { askToPersist, parseJson } from "../shell/storage";
import { SavedGame, isSound, save, savedGame, savedGames } from "./store";

/** Several times what a browser lets the page store. */
const MAX_BYTES = 50_000_000;

const Header = v.object({ ninefold_games: v.number() });
const Backup = v.object({
  ninefold_games: v.literal(1),
  games: v.array(SavedGame),
  results: v.array(Result),
});
type Backup = v.InferOutput<typeof Backup>;

export function exportGames(): Blob {
  const all = savedGames();
  const games = all.filter((game) => !game.solved);
  const backup: Backup = { ninefold_games: 1, games, results: finishedGames(all) };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

async function gridIfReadable(puzzle: string): Promise<Grid | undefined> {
  try {
    return await loadGrid(puzzle);
  } catch (error) {
    if (isSudokuError(error)) return undefined;
    throw error;
  }
}

async function readBackup(file: File): Promise<Backup> {
  const refusal = (why: string) => new Error(`“${file.name}” ${why}. Nothing was imported`);
  const json = file.size > MAX_BYTES ? undefined : parseJson(await file.text());
  if (!v.is(Header, json)) throw refusal("is not a whole file of games exported from this page");
  if (json.ninefold_games > 1) throw refusal("comes from a later release of this page");
  const parsed = v.safeParse(Backup, json);
  if (!parsed.success)
    throw refusal(`is damaged at ${v.getDotPath(parsed.issues[0]) ?? "its start"}`);
  for (const [at, game] of parsed.output.games.entries()) {
    const grid = await gridIfReadable(game.puzzle);
    if (!grid || !isSound(grid, game)) throw refusal(`is damaged at games.${at}`);
  }
  return parsed.output;
}

/** The game joined to the saved one, or undefined if it adds nothing. */
function updateFrom(game: SavedGame, finished: Result[]): SavedGame | undefined {
  if (finished.some((it) => it.puzzle === game.puzzle && it.finishedAt >= game.savedAt))
    return undefined;
  const mine = savedGame(game.puzzle);
  if (!mine) return game;
  const both = merged(mine, game);
  return both === game || isAhead(both, mine) ? both : undefined;
}

/** Adds a file's games and results to those that are stored, and says what was new. */
export async function importGames(file: File): Promise<string> {
  const backup = await readBackup(file);
  const finished = finishedGames();
  const games = backup.games.flatMap((game) => updateFrom(game, finished) ?? []);
  const added = backup.results.filter((result) => !hasResult(result));
  if (games.length + added.length === 0) return "Everything in that file is here already.";
  if (!games.every(save) || !added.every(keepResult))
    throw new Error("the browser would not store all the games, so keep the file");
  askToPersist();
  return `Imported ${counted(games.length, "unfinished game")} and ${counted(added.length, "result")}.`;
}
