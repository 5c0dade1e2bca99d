// Joins two copies of one game, from two tabs or from a file. A game records when each cell's entry
// and its marks last changed, and the later change wins, so neither copy's work is lost.

import type { Position } from "./position";
import type { SavedGame } from "./store";

type ChangeTimes = NonNullable<SavedGame["changedAt"]>;
type Part = keyof ChangeTimes;

/** Marks have times of their own, since writing a digit also changes the marks of other cells. */
const LAYERS = { entries: ["entries"], marks: ["marks", "struck", "rubbed"] } as const;
const PARTS = ["entries", "marks"] as const;

function timesBy(times: (part: Part) => number[]): ChangeTimes {
  return { entries: times("entries"), marks: times("marks") };
}

/** A game that has no times counts as written when it was saved. */
function changeTimes({ changedAt, position, savedAt }: SavedGame): ChangeTimes {
  const isWritten = (part: Part, at: number) => LAYERS[part].some((it) => position[it]?.[at]);
  return (
    changedAt ??
    timesBy((part) => position.entries.map((_, at) => (isWritten(part, at) ? savedAt : 0)))
  );
}

/** Now, or just after `time` if the device's clock is behind that. */
export const timeAfter = (time = 0): number => Math.max(Date.now(), time + 1);

/** The game in another position, with whatever differs marked as changed now. */
export function movedTo(game: SavedGame, position: Position): SavedGame {
  const differs = (part: Part, at: number) =>
    LAYERS[part].some((it) => (position[it]?.[at] ?? 0) !== (game.position[it]?.[at] ?? 0));
  const changedAt = timesBy((part) =>
    changeTimes(game)[part].map((time, at) => (differs(part, at) ? timeAfter(time) : time)),
  );
  return { ...game, position, changedAt };
}

/** Whether `game` has a change to some cell that `other` lacks. */
export function isAhead(game: SavedGame, other: SavedGame): boolean {
  const [times, otherTimes] = [changeTimes(game), changeTimes(other)];
  return PARTS.some((part) => times[part].some((time, at) => time > (otherTimes[part][at] ?? 0)));
}

function mergedCells(mine: SavedGame, other: SavedGame): Pick<SavedGame, "position" | "changedAt"> {
  const [myTimes, otherTimes] = [changeTimes(mine), changeTimes(other)];
  if (!isAhead(other, mine)) return { position: mine.position, changedAt: myTimes };
  const latest = (part: Part, myValues: number[] = [], otherValues: number[] = []) =>
    myTimes[part].map(
      (time, at) => ((otherTimes[part][at] ?? 0) > time ? otherValues : myValues)[at] ?? 0,
    );
  const position = { ...mine.position };
  for (const part of PARTS) {
    for (const layer of LAYERS[part])
      position[layer] = latest(part, mine.position[layer], other.position[layer]);
  }
  return { position, changedAt: timesBy((part) => latest(part, myTimes[part], otherTimes[part])) };
}

/** Both copies must fit the puzzle's grid. The position stays `mine`'s if `other` adds nothing. */
export function merged(mine: SavedGame, other: SavedGame): SavedGame {
  const isOver = mine.solved || other.solved;
  if (mine.replayedAt !== other.replayedAt) {
    const replay = (other.replayedAt ?? 0) > (mine.replayedAt ?? 0) ? other : mine;
    return isOver ? replay : { ...replay, ...mergedCells(mine, other) };
  }
  if (isOver) return mine.solved ? mine : other;
  const later = other.savedAt > mine.savedAt ? other : mine;
  const { seconds, countedTo } = other.seconds > mine.seconds ? other : mine;
  const hints = Math.max(mine.hints, other.hints);
  return { ...later, ...mergedCells(mine, other), seconds, countedTo, hints };
}
