// Judges what a player has done in a practice game by the moves of its technique.

import type { Candidate, Step } from "ninefold";
import { type DigitSet, digitsOf, has, only } from "../game/digits";
import type { Grid } from "../game/grid";

export type Move = Pick<Step, "placements" | "eliminations"> & Partial<Pick<Step, "text">>;

/** Each cell's entry or 0, and the digits that have not been struck out of it. */
export interface Work {
  entries: readonly number[];
  marks: readonly DigitSet[];
}

/** A digit written in, or a candidate struck out. */
export interface Change extends Candidate {
  isEntry: boolean;
}

export type Verdict =
  | { kind: "untouched" }
  /** It goes against the solution. */
  | { kind: "mistake"; change: Change }
  | { kind: "found"; move: Move }
  /** It is right, but no move of the technique makes it. */
  | { kind: "stray"; change: Change }
  /** The move that is nearest to being whole needs `left` more changes. */
  | { kind: "begun"; left: number };

/** What differs from the start. A mark that an entry rules out was not struck by the player. */
function changesIn(grid: Grid, start: Work, now: Work): Change[] {
  return grid.cells.flatMap(({ row, column }, at): Change[] => {
    const entry = now.entries[at];
    if (entry)
      return entry === start.entries[at] ? [] : [{ row, column, digit: entry, isEntry: true }];
    return digitsOf(start.marks[at])
      .filter((digit) => !has(now.marks[at], digit))
      .filter((digit) => !grid.peers(at).some((peer) => now.entries[peer] === digit))
      .map((digit) => ({ row, column, digit, isEntry: false }));
  });
}

export function judge(
  grid: Grid,
  solution: readonly number[],
  start: Work,
  now: Work,
  moves: Move[],
): Verdict {
  const changes = changesIn(grid, start, now);
  if (changes.length === 0) return { kind: "untouched" };
  const mistake = changes.find((it) => it.isEntry !== (solution[grid.indexOf(it)] === it.digit));
  if (mistake) return { kind: "mistake", change: mistake };

  // Writing a digit in and striking out all the others of its cell come to the same thing.
  const leftBy = ({ placements, eliminations }: Move, at: number): DigitSet => {
    const isHere = (it: Candidate) => grid.indexOf(it) === at;
    const placed = placements.find(isHere);
    const strike = (set: DigitSet, it: Candidate) => set & ~only(it.digit);
    return placed
      ? only(placed.digit)
      : eliminations.filter(isHere).reduce(strike, start.marks[at] ?? 0);
  };
  const isMade = (move: Move, it: Candidate, isEntry: boolean) => {
    const at = grid.indexOf(it);
    const entry = now.entries[at];
    if (entry && leftBy(move, at) === only(entry)) return true;
    if (!isEntry) return !has(now.marks[at], it.digit);
    const before = start.marks[at] ?? 0;
    return before !== only(it.digit) && (before & (now.marks[at] ?? 0)) === only(it.digit);
  };
  const toDo = (move: Move) =>
    move.placements.filter((it) => !isMade(move, it, true)).length +
    move.eliminations.filter((it) => !isMade(move, it, false)).length;
  const gives = (move: Move, change: Change) => {
    const at = grid.indexOf(change);
    if (!change.isEntry) return !has(leftBy(move, at), change.digit);
    const isTouched = [...move.placements, ...move.eliminations].some(
      (it) => grid.indexOf(it) === at,
    );
    return isTouched && leftBy(move, at) === only(change.digit);
  };

  const size = (move: Move) => move.placements.length + move.eliminations.length;
  const [nearest] = moves.toSorted(
    (one, other) => toDo(one) - toDo(other) || size(other) - size(one),
  );
  if (nearest && toDo(nearest) === 0) return { kind: "found", move: nearest };
  const stray = changes.find((change) => !moves.some((move) => gives(move, change)));
  if (stray) return { kind: "stray", change: stray };
  const begun = moves.filter((move) => changes.some((change) => gives(move, change)));
  return { kind: "begun", left: Math.min(...begun.map(toDo)) };
}
