// What a player has written. A position is never changed in place, so Undo can keep the old ones.

import type { Candidate, Game, Hint, Step } from "ninefold";
import { type DigitSet, digitsOf, has, only, setOf } from "./digits";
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
  /** The marks that entries in other cells have rubbed out. They return if those entries go. */
  rubbed?: DigitSet[];
}

export interface Move {
  before: Position;
  after: Position;
}

export const isBlank = ({ entries, marks, struck }: Position): boolean =>
  ![...entries, ...marks, ...struck].some(Boolean);

const rubbedOf = ({ rubbed, marks }: Position) => rubbed ?? marks.map(() => 0);

export function blankPosition(grid: Grid): Position {
  const zeros = () => grid.cells.map(() => 0);
  return { entries: zeros(), marks: zeros(), struck: zeros() };
}

/**
 * Whether a stored position suits the grid: the right length, digits in range, and nothing on a
 * given.
 */
export function fits(grid: Grid, position: Position): boolean {
  const { size } = grid.layout;
  const isWithin = (layer: number[], most: number) =>
    layer.length === grid.cells.length &&
    layer.every((it, at) => it <= (grid.given(at) ? 0 : most));
  const sets = [position.marks, position.struck, rubbedOf(position)];
  return isWithin(position.entries, size) && sets.every((it) => isWithin(it, 2 ** size - 1));
}

/**
 * Writes a digit, or erases one if it is 0. The digit leaves the marks of the cell's peers, and the
 * marks that the cell's former digit rubbed out come back.
 */
export function withEntry(grid: Grid, position: Position, index: number, digit: number): Position {
  const former = position.entries[index] ?? 0;
  const entries = position.entries.with(index, digit);
  const [marks, rubbed] = [[...position.marks], [...rubbedOf(position)]];
  const transfer = (from: DigitSet[], to: DigitSet[], at: number, moved: number) => {
    if (!moved || !has(from[at], moved)) return;
    from[at] = (from[at] ?? 0) & ~only(moved);
    to[at] = (to[at] ?? 0) | only(moved);
  };
  for (const peer of grid.peers(index)) {
    transfer(marks, rubbed, peer, digit);
    if (!grid.peers(peer).some((at) => entries[at] === former))
      transfer(rubbed, marks, peer, former);
  }
  return { ...position, entries, marks, rubbed };
}

/** Changes one cell's marks. Those in `settled` no longer come back when an entry is erased. */
function withMarks(
  position: Position,
  kind: "marks" | "struck",
  index: number,
  { set, settled }: { set: DigitSet; settled: DigitSet },
): Position {
  const next = { ...position, [kind]: position[kind].with(index, set) };
  if (kind === "marks")
    next.rubbed = rubbedOf(position).map((it, at) => (at === index ? it & ~settled : it));
  return next;
}

export function withMarkFlipped(
  position: Position,
  kind: "marks" | "struck",
  index: number,
  digit: number,
): Position {
  const set = (position[kind][index] ?? 0) ^ only(digit);
  return withMarks(position, kind, index, { set, settled: only(digit) });
}

/**
 * Erases the cell's entry. If it has none, clears the cell in the layer of marks that `kind` names.
 */
export function withErased(
  grid: Grid,
  position: Position,
  kind: "marks" | "struck",
  index: number,
): Position {
  if (position.entries[index]) return withEntry(grid, position, index, 0);
  return position[kind][index]
    ? withMarks(position, kind, index, { set: 0, settled: ~0 })
    : position;
}

/** Takes back what a move changed, and leaves alone whatever another tab has changed since. */
export function withMoveUndone(position: Position, { before, after }: Move): Position {
  const revert = (layer: (position: Position) => DigitSet[]) => {
    const [old, made] = [layer(before), layer(after)];
    return layer(position).map((set, at) => {
      const changed = (old[at] ?? 0) ^ (made[at] ?? 0);
      return (set & ~changed) | ((old[at] ?? 0) & changed);
    });
  };
  return {
    entries: position.entries.map((it, at) =>
      it === after.entries[at] ? (before.entries[at] ?? 0) : it,
    ),
    marks: revert((it) => it.marks),
    struck: revert((it) => it.struck),
    rubbed: revert(rubbedOf),
  };
}

export function byCell(grid: Grid, candidates: readonly Candidate[] = []): DigitSet[] {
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

/**
 * Does what a hint of depth 3 says. A cell that loses a candidate is first marked with all its
 * `candidates`, so that the elimination shows.
 */
export function withHint(
  grid: Grid,
  position: Position,
  hint: Hint,
  candidates: DigitSet[],
): Position {
  const { row = 0, column = 0, digit = 0, kind } = hint.mistake ?? {};
  if (kind === "wrong entry") return withEntry(grid, position, grid.indexOf({ row, column }), 0);
  if (kind) return withCandidates(position, byCell(grid, [{ row, column, digit }]), []);
  const [step] = hint.steps;
  if (!step) return position;
  const added = byCell(grid, step.eliminations).map((gone, at) =>
    gone ? (candidates[at] ?? 0) : 0,
  );
  return withStep(grid, withCandidates(position, added, []), step);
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
