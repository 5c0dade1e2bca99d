// Joins two copies of one game, from two tabs or from a file. Each cell records when it last
// changed, and the later change wins, so neither copy's work is lost.

import type { Position } from "./position";
import type { SavedGame } from "./store";

const LAYERS = ["entries", "marks", "struck", "rubbed"] as const;

const layerOf = (position: Position, layer: (typeof LAYERS)[number]) =>
  position[layer] ?? position.entries.map(() => 0);

/** The first release kept no times, so whatever it wrote counts from when it saved the game. */
function changeTimes({ changedAt, position, savedAt }: SavedGame): number[] {
  const isWritten = (at: number) => LAYERS.some((layer) => position[layer]?.[at]);
  return changedAt ?? position.entries.map((_, at) => (isWritten(at) ? savedAt : 0));
}

/** Now, or just after `time` if the device's clock is behind that. */
export const timeAfter = (time = 0): number => Math.max(Date.now(), time + 1);

/** The game in another position, with the cells that differ marked as changed now. */
export function movedTo(game: SavedGame, position: Position): SavedGame {
  const differs = (at: number) =>
    LAYERS.some((layer) => (position[layer]?.[at] ?? 0) !== (game.position[layer]?.[at] ?? 0));
  const changedAt = changeTimes(game).map((time, at) => (differs(at) ? timeAfter(time) : time));
  return { ...game, position, changedAt };
}

/** Whether `game` has a change to some cell that `other` lacks. */
export function isAhead(game: SavedGame, other: SavedGame): boolean {
  const times = changeTimes(other);
  return changeTimes(game).some((time, at) => time > (times[at] ?? 0));
}

function mergedCells(mine: SavedGame, other: SavedGame): Pick<SavedGame, "position" | "changedAt"> {
  const [myTimes, otherTimes] = [changeTimes(mine), changeTimes(other)];
  if (!isAhead(other, mine)) return { position: mine.position, changedAt: myTimes };
  const latest = (myValues: number[], otherValues: number[]) =>
    myTimes.map((time, at) => ((otherTimes[at] ?? 0) > time ? otherValues : myValues)[at] ?? 0);
  const position = { ...mine.position };
  for (const layer of LAYERS) {
    position[layer] = latest(layerOf(mine.position, layer), layerOf(other.position, layer));
  }
  return { position, changedAt: latest(myTimes, otherTimes) };
}

/** Both copies must fit the puzzle's grid. The position stays `mine`'s if `other` adds nothing. */
export function merged(mine: SavedGame, other: SavedGame): SavedGame {
  const later = other.savedAt > mine.savedAt ? other : mine;
  if (mine.replayedAt !== other.replayedAt) return later;
  if (mine.solved || other.solved) return mine.solved ? mine : other;
  const { seconds, countedTo } = other.seconds > mine.seconds ? other : mine;
  const hints = Math.max(mine.hints, other.hints);
  return { ...later, ...mergedCells(mine, other), seconds, countedTo, hints };
}
