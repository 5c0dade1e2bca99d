// What a player has written. A position is never changed in place, so Undo can keep the old ones.

import type { Candidate, Game, Hint, Step } from "ninefold";
import { type DigitSet, digitsOf, only, setOf, upTo } from "./digits";
import type { Grid } from "./grid";

export interface Position {
  /** The player's digit in each cell, or 0. */
  entries: number[];
  /** Pencilled by hand. */
  marks: DigitSet[];
  /**
   * The digits that the player has removed from the automatic marks. They are separate from
   * `marks`, so that turning automatic marks on or off loses nothing.
   */
  struck: DigitSet[];
}

export function blankPosition(grid: Grid): Position {
  const zeros = () => grid.cells.map(() => 0);
  return { entries: zeros(), marks: zeros(), struck: zeros() };
}

/**
 * Whether a stored position suits the grid: the right length, digits in range, and nothing on a
 * given.
 */
export function fits(grid: Grid, { entries, marks, struck }: Position): boolean {
  const { size } = grid.layout;
  return (
    [entries, marks, struck].every((layer) => layer.length === grid.cells.length) &&
    entries.every((digit, at) => digit <= (grid.given(at) ? 0 : size)) &&
    [...marks, ...struck].every((set, at) => set < (grid.given(at % marks.length) ? 1 : 2 ** size))
  );
}

function flip(sets: DigitSet[], index: number, digit: number): DigitSet[] {
  return sets.with(index, (sets[index] ?? 0) ^ only(digit));
}

/** Writes a digit, and removes it from the marks of the cell's peers. */
export function withEntry(grid: Grid, position: Position, index: number, digit: number): Position {
  const peers = new Set(grid.peers(index));
  const marks = position.marks.map((set, at) => (peers.has(at) ? set & ~only(digit) : set));
  return { ...position, marks, entries: position.entries.with(index, digit) };
}

export function withMarkFlipped(
  position: Position,
  kind: "marks" | "struck",
  index: number,
  digit: number,
): Position {
  return { ...position, [kind]: flip(position[kind], index, digit) };
}

/**
 * Erases the cell's entry. If it has none, clears the cell in the layer of marks that `kind` names.
 */
export function withErased(position: Position, kind: "marks" | "struck", index: number): Position {
  const layer = position.entries[index] ? "entries" : kind;
  return position[layer][index]
    ? { ...position, [layer]: position[layer].with(index, 0) }
    : position;
}

function byCell(grid: Grid, candidates: readonly Candidate[] = []): DigitSet[] {
  const sets = grid.cells.map(() => 0);
  for (const candidate of candidates) {
    const index = grid.indexOf(candidate);
    sets[index] = (sets[index] ?? 0) | only(candidate.digit);
  }
  return sets;
}

function withCandidates(position: Position, added: DigitSet[], removed: DigitSet[]): Position {
  const merge = (sets: DigitSet[], more: DigitSet[], fewer: DigitSet[]) =>
    sets.map((set, at) => (set | (more[at] ?? 0)) & ~(fewer[at] ?? 0));
  const marks = merge(position.marks, added, removed);
  return { ...position, marks, struck: merge(position.struck, removed, added) };
}

export function withStep(grid: Grid, position: Position, step: Step): Position {
  let next = withCandidates(position, [], byCell(grid, step.eliminations));
  for (const placed of step.placements) {
    next = withEntry(grid, next, grid.indexOf(placed), placed.digit);
  }
  return next;
}

/** Does what a hint of depth 3 says. */
export function withHint(grid: Grid, position: Position, hint: Hint): Position {
  const { row = 0, column = 0, digit = 0, kind } = hint.mistake ?? {};
  if (kind === "wrong entry") return withErased(position, "marks", grid.indexOf({ row, column }));
  const added = byCell(grid, kind ? [{ row, column, digit }] : hint.new_marks);
  let next = withCandidates(position, added, []);
  for (const step of hint.steps) next = withStep(grid, next, step);
  return next;
}

/**
 * Automatic marks for the engine: every digit that is not struck. It drops those that peers rule
 * out.
 */
export function unstruck(grid: Grid, { struck }: Position): DigitSet[] {
  const all = setOf(upTo(grid.layout.size));
  return struck.map((set) => all & ~set);
}

export function toGame(grid: Grid, entries: number[], marks: DigitSet[] = []): Game {
  const places = grid.cells.map(({ row, column }) => ({ row, column }));
  return {
    puzzle: grid.layout.puzzle,
    entries: places.map((it, at) => ({ ...it, digit: entries[at] ?? 0 })).filter((it) => it.digit),
    marks: places
      .map((it, at) => ({ ...it, digits: digitsOf(marks[at]) }))
      .filter((it) => it.digits.length),
  };
}

export function fromGame(grid: Grid, game: Game): Position {
  const position = blankPosition(grid);
  for (const entry of game.entries ?? []) position.entries[grid.indexOf(entry)] = entry.digit;
  for (const cell of game.marks ?? []) position.marks[grid.indexOf(cell)] = setOf(cell.digits);
  return position;
}
