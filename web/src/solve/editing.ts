// Changes the puzzle in Solve, and undoes that.

import type { Candidate, Cell } from "ninefold";
import { longCall, quickCall } from "../engine/client";
import type { Grid } from "../game/grid";
import { notify } from "../shell/notices";
import { analysing, chosenOverlays, refresh } from "./analysis";
import { type SolvePuzzle, current } from "./puzzles";
import {
  type Edit,
  cursor,
  future,
  past,
  revise,
  revisePuzzle,
  stepThroughHistory,
  work,
} from "./work";

/** What a cell's digits are: part of the puzzle, or a player's. */
export type Layer = "given" | "entry" | "marks";

let lastChange = Promise.resolve();

/** Changes wait for each other, so that fast typing loses none. */
function inTurn(change: () => void | Promise<void>): void {
  lastChange = lastChange
    .then(change)
    .catch((error: unknown) => notify(`The puzzle was not changed. ${String(error)}`));
}

const isAt = (cell: Cell) => (other: Cell) =>
  other.row === cell.row && other.column === cell.column;

async function withDigits(shown: SolvePuzzle, layer: Layer, digits: Candidate[]): Promise<Edit> {
  const isUntouched = (cell: Cell) => !digits.some(isAt(cell));
  const entries = shown.entries.filter(isUntouched);
  const marks = shown.marks.filter(isUntouched).map((it) => ({ ...it, digits: [...it.digits] }));
  for (const { digit, ...cell } of digits.filter((it) => it.digit)) {
    if (layer === "entry") entries.push({ ...cell, digit });
    if (layer === "marks") {
      const before = shown.marks.find(isAt(cell))?.digits ?? [];
      const after = before.includes(digit)
        ? before.filter((it) => it !== digit)
        : [...before, digit];
      if (after.length) marks.push({ ...cell, digits: after });
    }
  }
  const givens = digits.map((it) => (layer === "given" ? it : { ...it, digit: 0 }));
  const puzzle = await quickCall((engine) => engine.edit(shown.puzzle, { givens }));
  return { puzzle, entries, marks };
}

function change(layer: Layer, digits: Candidate[], typedCell?: number): void {
  inTurn(async () => {
    const [before, shown] = [work.value, current.value];
    if (!shown) return;
    const edited = await withDigits(shown, layer, digits);
    const { puzzle, entries, marks } = shown;
    const isChange = JSON.stringify(edited) !== JSON.stringify({ puzzle, entries, marks });
    if (!isChange || work.value !== before) return;
    revisePuzzle(edited, typedCell);
    refresh();
  });
}

/** Sets givens, or removes those whose digit is 0. */
export function setGivens(givens: Candidate[]): void {
  change("given", givens);
}

/** Writes a digit, flips a mark, or with 0 empties the cell. */
export function write(grid: Grid, index: number, digit: number, layer: Layer = "given"): void {
  const { row = 1, column = 1 } = grid.cells[index] ?? {};
  change(layer, [{ row, column, digit }], index);
}

export function removeSpareGivens(grid: Grid): void {
  analysing.start("Removing spare givens", async (signal) => {
    const minimized = await longCall(signal, (engine) => engine.minimize(grid.layout.puzzle));
    if (minimized.status !== "minimal") return;
    const { cells } = await quickCall((engine) => engine.layout(minimized.puzzle));
    signal.throwIfAborted();
    const gone = cells.filter((cell, at) => cell.given !== grid.given(at));
    setGivens(gone.map(({ row, column }) => ({ row, column, digit: 0 })));
  });
}

/** Chooses the extra rule of this puzzle alone, or of all the source's puzzles. */
export function setVariant(variant: Edit["variant"], isForAll: boolean): void {
  inTurn(() => {
    const { edits, index } = work.value;
    const own = { ...edits, [index]: { ...edits[index], variant } };
    revise({ edits: own, variantForAll: isForAll ? variant : undefined });
    refresh();
  });
}

function travel(from: typeof past, to: typeof past): void {
  inTurn(() => {
    const before = work.value;
    stepThroughHistory(from, to);
    const after = work.value;
    if (after.source.id !== before.source.id || after.index !== before.index) {
      chosenOverlays.value = {};
    } else cursor.value = (from === past ? before : after).typedCell ?? cursor.value;
    refresh();
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
