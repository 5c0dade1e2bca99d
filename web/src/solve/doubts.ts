// The cells of a scanned grid that the user should compare with the picture.

import { computed } from "@preact/signals";
import { scan } from "./puzzles";
import { edit, revisePuzzle } from "./work";

/** The indexes of the cells that may be misread, and are not yet confirmed. */
export const doubts = computed((): number[] => {
  if (!scan.value) return [];
  const { cells, doubtful, corrected } = scan.value;
  const side = Math.sqrt(cells.length);
  const indexes = [...doubtful, ...corrected].map(
    ({ row, column }) => (row - 1) * side + column - 1,
  );
  const unconfirmed = [...new Set(indexes)].filter((at) => !edit.value.confirmed?.includes(at));
  return unconfirmed.sort((one, other) => one - other);
});

export function confirm(cells: readonly number[]): void {
  revisePuzzle({ confirmed: [...(edit.value.confirmed ?? []), ...cells] });
}
