import { useLayoutEffect } from "preact/hooks";
import type { Grid } from "../game/grid";

/** Whether the event belongs to a field or a dialog, and so not to the page. */
export function isForField({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest("input:not([type=checkbox]), textarea, select, dialog") !== null
  );
}

/** Listens on the whole page. `action` gives what a key does, if it does anything. */
export function useKeys(action: (event: KeyboardEvent) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isForField(event)) return;
      const act = action(event);
      if (act) event.preventDefault();
      act?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** The digit that a key stands for, 0 if it erases, and whether Shift made it a mark. */
export function typedDigit(event: KeyboardEvent, grid: Grid) {
  if (event.ctrlKey || event.metaKey) return undefined;
  if (["Backspace", "Delete", "0", "."].includes(event.key)) return { digit: 0, isShifted: false };
  // Some keyboards need Shift for the digits themselves.
  const isShifted = event.shiftKey && !/^\d$/.test(event.key);
  const digit = grid.digit(event.key) || grid.digit(/^Digit(\d)$/.exec(event.code)?.[1] ?? "");
  return digit ? { digit, isShifted } : undefined;
}
