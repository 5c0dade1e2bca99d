// The keys in Solve. The grid is typed like a line of text: a digit moves on to the next cell, and
// Backspace takes back the last.

import { useRef } from "preact/hooks";
import { latinKey, typedDigit, useKeys } from "../board/keys";
import type { Grid } from "../game/grid";
import { type Layer, redo, undo, write } from "./editing";
import { cursor } from "./work";

export const selectedIn = (grid: Grid): number => Math.min(cursor.value, grid.cells.length - 1);

/** With a `layer`, single cells are being corrected, so the selection stays where it is. */
export function useTyping(grid: Grid | undefined, layer?: Layer): void {
  /** Where typing has left the cursor. Past the last cell, that is one more than its index. */
  const typedUpTo = useRef(-1);
  useKeys((event) => {
    if (event.ctrlKey || event.metaKey) {
      return { z: event.shiftKey ? redo : undo, y: redo }[latinKey(event)];
    }
    if (!grid) return undefined;
    // Elsewhere, Space presses a button or scrolls the page.
    const isOnBoard = event.target instanceof Element && event.target.closest("[role=grid]");
    const digit = event.key === " " && isOnBoard ? 0 : typedDigit(event, grid)?.digit;
    if (digit === undefined) return undefined;
    return () => {
      const at = selectedIn(grid);
      if (layer || event.code === "Delete") {
        write(grid, at, digit, layer);
      } else if (event.key === "Backspace") {
        const stepsBack = cursor.value === typedUpTo.current || !grid.given(at);
        const erased = stepsBack ? Math.max(0, Math.min(cursor.value, at + 1) - 1) : at;
        write(grid, erased, 0);
        cursor.value = typedUpTo.current = erased;
      } else {
        write(grid, at, digit);
        cursor.value = typedUpTo.current = at + 1;
      }
    };
  });
}
