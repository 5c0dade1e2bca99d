import { isArrow, latinKey, typedDigit } from "../board/keys";
import type { Session } from "../game/session";
import { focusBoard } from "./attention";
import type { HintController } from "./hints";

export const SHORTCUTS = [
  ["Arrows", "Move"],
  ["1–9, A–P", "Write a digit"],
  ["Shift + digit", "Pencil it in"],
  ["Space", "Pencil on or off"],
  ["Backspace", "Erase"],
  ["Ctrl + Z, Y", "Undo, redo"],
  ["?", "Hint"],
] as const;

export function shortcut(event: KeyboardEvent, session: Session, hintController: HintController) {
  const key = latinKey(event);
  if (event.ctrlKey || event.metaKey) {
    return { z: event.shiftKey ? session.redo : session.undo, y: session.redo }[key];
  }
  const typed = typedDigit(event, session.grid);
  if (typed?.digit === 0) return session.erase;
  if (typed) return () => session.write(typed.digit, typed.isShifted || session.isPencilling.value);
  const isOnControl =
    event.target instanceof Element && event.target.closest("button, summary, input");
  if (key === " " && !isOnControl) return session.togglePencil;
  if (isArrow(event)) return focusBoard;
  // A held Enter would press Hint again and again, and so give the whole step away.
  if (key === "enter" && event.repeat) return () => undefined;
  return { "?": hintController.hint, escape: hintController.dismiss }[key];
}
