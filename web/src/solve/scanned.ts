// What the user needs to compare a scanned grid with its picture, and to correct it.

import { computed, signal } from "@preact/signals";
import type { ScannedGrid } from "ninefold/scan";
import { digitsOf } from "../game/digits";
import type { Grid } from "../game/grid";
import { fromGame } from "../game/position";
import type { Layer } from "./editing";
import { current, reading, scan } from "./puzzles";
import { edit, revisePuzzle } from "./work";

/** The indexes of the cells that may be misread, and are not yet confirmed. */
export const doubts = computed((): number[] => {
  if (!scan.value) return [];
  const { cells, doubtful, corrected, either } = scan.value;
  const side = Math.sqrt(cells.length);
  const indexes = [...doubtful, ...corrected, ...either].map(
    ({ row, column }) => (row - 1) * side + column - 1,
  );
  const unconfirmed = [...new Set(indexes)].filter((at) => !edit.value.confirmed?.includes(at));
  return unconfirmed.sort((one, other) => one - other);
});

export function confirm(cells: readonly number[]): void {
  revisePuzzle({ confirmed: [...(edit.value.confirmed ?? []), ...cells] });
}

/** What typing writes into an empty cell. */
export const chosenLayer = signal<Layer>("given");

export interface Review {
  grid: Grid;
  pixels: HTMLCanvasElement;
  scan: ScannedGrid;
  selected: number;
  /** The selected cell's large digit, or 0. */
  digit: number;
  marks: number[];
  /** What typing writes into the selected cell. */
  layer: Layer;
}

/** Returns undefined unless the puzzle is from a picture. */
export function reviewOf(grid: Grid, selected: number): Review | undefined {
  const pixels = reading.value?.pixels;
  if (!pixels || !current.value || scan.value?.cells.length !== grid.cells.length) return undefined;
  const position = fromGame(grid, current.value);
  const [given, entry] = [grid.given(selected), position.entries[selected] ?? 0];
  const marks = digitsOf(position.marks[selected]);
  const layer = given ? "given" : entry ? "entry" : marks.length ? "marks" : chosenLayer.value;
  return { grid, pixels, scan: scan.value, selected, digit: given || entry, marks, layer };
}
