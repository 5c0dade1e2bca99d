// What a player has written. Every change makes a new position, so undoing is going back to one.

import type { Candidate, Game, Hint, Step } from "ninefold";
import { type DigitSet, digitsOf, only, setOf, upTo } from "./digits";
import type { Grid } from "./grid";

export interface Position {
  /** 0 for none. */
  entries: number[];
  /** Pencilled by hand. */
  marks: DigitSet[];
  /** Taken out of the automatic marks. Kept apart, so that switching between the two loses nothing. */
  struck: DigitSet[];
}

export function blankPosition(grid: Grid): Position {
  const zeros = () => grid.cells.map(() => 0);
  return { entries: zeros(), marks: zeros(), struck: zeros() };
}

/** Whether a stored position can be one of this grid. */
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

/** Writes a digit, and rubs its marks out of the cell's peers. */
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

/** Rubs out the entry or, if there is none, the changes to the cell's marks. */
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
  return step.placements.reduce(
    (now, placed) => withEntry(grid, now, grid.indexOf(placed), placed.digit),
    withCandidates(position, [], byCell(grid, step.eliminations)),
  );
}

/** Does what a hint of depth 3 says. */
export function withHint(grid: Grid, position: Position, hint: Hint): Position {
  const { row = 0, column = 0, digit = 0, kind } = hint.mistake ?? {};
  if (kind === "wrong entry") return withErased(position, "marks", grid.indexOf({ row, column }));
  const added = byCell(grid, kind ? [{ row, column, digit }] : hint.new_marks);
  const marked = withCandidates(position, added, []);
  return hint.steps.reduce((now, step) => withStep(grid, now, step), marked);
}

/** The marks that automatic marking amounts to. The engine ignores those that a digit rules out. */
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
