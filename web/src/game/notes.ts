// What a hint may conclude from a player's pencil marks. Some players list every candidate, and
// others note only a few, so a digit that is not marked is not always one that they have ruled out.

import type { Step } from "ninefold";
import { type DigitSet, digitsOf, has, only, setOf, upTo } from "./digits";
import type { Grid } from "./grid";
import { type Position, byCell } from "./position";

/** Marks count as full lists of candidates if this share of the open cells has its answer marked. */
const FULL_SHARE = 0.9;

function areFull(grid: Grid, { entries, marks }: Position, solution: number[]): boolean {
  const open = [...entries.keys()].filter((at) => !entries[at] && !grid.given(at));
  const listed = open.filter((at) => has(marks[at], solution[at] ?? 0));
  return listed.length >= FULL_SHARE * open.length;
}

const allDigits = (grid: Grid) => setOf(upTo(grid.layout.size));

/** Automatic marks for the engine, which drops those that peers rule out. */
export function unstruck(grid: Grid, { struck }: Position): DigitSet[] {
  return struck.map((set) => allDigits(grid) & ~set);
}

/**
 * Marks made by hand, for the engine, where an empty set keeps every candidate. Full lists are
 * taken as they are. Mere notes rule out only what has been struck, as by a hint, and is not marked.
 */
export function trustedMarks(grid: Grid, position: Position, solution: number[]): DigitSet[] {
  if (areFull(grid, position, solution)) return position.marks;
  return position.marks.map((set, at) => {
    const ruledOut = (position.struck[at] ?? 0) & ~set & ~only(solution[at] ?? 0);
    return set && ruledOut ? allDigits(grid) & ~ruledOut : 0;
  });
}

/** The marks, with a step's eliminations taken out. */
export function marksAfter(grid: Grid, marks: DigitSet[], step: Step): DigitSet[] {
  return byCell(grid, step.eliminations).map((gone, at) =>
    gone ? (marks[at] || allDigits(grid)) & ~gone : (marks[at] ?? 0),
  );
}

/**
 * Whether the player's notes show that they have made a step's eliminations. Each cell that loses
 * a candidate must list what is left of its `candidates`, or several of those with the answer.
 */
export function isCarriedOut(
  grid: Grid,
  step: Step,
  board: { notes: DigitSet[]; candidates: DigitSet[]; solution: number[] },
): boolean {
  const isShown = (gone: DigitSet, at: number) => {
    const candidates = board.candidates[at] ?? 0;
    const noted = (board.notes[at] ?? 0) & candidates;
    const isList = digitsOf(noted).length > 1 && has(noted, board.solution[at] ?? 0);
    return noted === (candidates & ~gone) || (isList && !(noted & gone));
  };
  return (
    step.placements.length === 0 &&
    byCell(grid, step.eliminations).every((gone, at) => !gone || isShown(gone, at))
  );
}
