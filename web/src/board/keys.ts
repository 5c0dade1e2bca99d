import { useLayoutEffect } from "preact/hooks";
import type { Grid } from "../game/grid";

/** Whether the event belongs to a field or a dialog, and so not to the page. */
export function isForField({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest(
      "input:not([type=checkbox], [type=radio], [type=file]), textarea, select, dialog",
    ) !== null
  );
}

/** The numeric keypad always types digits, though Shift or NumLock may make it report arrows. */
export const isArrow = ({ key, code }: KeyboardEvent): boolean =>
  key.startsWith("Arrow") && !code.startsWith("Numpad");

/**
 * Listens on the whole page. `action` gives what a key does, if it does anything. A key that is
 * held acts once, unless it is an arrow or comes with Ctrl.
 */
export function useKeys(action: (event: KeyboardEvent) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isForField(event)) return;
      const act = action(event);
      if (act) event.preventDefault();
      if (!event.repeat || isArrow(event) || event.ctrlKey || event.metaKey) act?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** What the key types, in lower case. A letter of another alphabet is named by its place. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const letter = /^[^ -~]$/.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return (letter ?? key).toLowerCase();
}

function isShifted(event: KeyboardEvent): boolean {
  const typesDigit = /^\d$/.test(event.key);
  // Windows hides Shift from the numeric keypad, whose keys then act as if NumLock were off.
  if (event.code.startsWith("Numpad"))
    return event.shiftKey || (!typesDigit && event.getModifierState("NumLock"));
  // Some keyboards, such as AZERTY, need Shift for the digits themselves.
  return event.shiftKey && !typesDigit;
}

/** The digit that a key stands for, 0 if it erases, and whether Shift made it a mark. */
export function typedDigit(event: KeyboardEvent, grid: Grid) {
  if (event.ctrlKey || event.metaKey) return undefined;
  const place = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const symbol = /^\d$/.test(event.key) ? event.key : (place ?? latinKey(event));
  if (["backspace", "delete", "0", "."].includes(symbol) || event.code === "NumpadDecimal")
    return { digit: 0, isShifted: false };
  const digit = grid.digit(symbol);
  return digit ? { digit, isShifted: isShifted(event) } : undefined;
}
