// Keeps the focus and the scroll position where the player needs them.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../game/session";
import type { Advice } from "./hints";

export function focusBoard(options?: FocusOptions): void {
  document.querySelector<HTMLElement>(".targets [aria-selected=true]")?.focus(options);
}

/** Whether the focused control has gone, which leaves the focus on the page as a whole. */
const isFocusLost = () => document.activeElement?.matches("body, main") ?? true;

/** The game that the page opens with leaves the focus at the top, as any page does. */
let hasDrawn = false;

/**
 * Brings a new card into view, and the keypad when the card goes. A new game takes the focus, and
 * so does the board whenever the focused button goes. The ref is for the cards' container.
 */
export function useAttention(
  session: Session,
  advice: Advice | undefined,
): RefObject<HTMLDivElement | null> {
  const cards = useRef<HTMLDivElement>(null);
  const isSolved = session.isSolved.value;
  const isFirstDrawing = !hasDrawn;
  hasDrawn = true;

  useLayoutEffect(() => {
    // Coming from the top leaves the card at the screen's foot, clear of the board.
    scrollTo(0, 0);
    if (advice ?? isSolved) cards.current?.scrollIntoView({ block: "nearest" });
  }, [session, advice, isSolved]);

  useLayoutEffect(() => {
    if (!isFirstDrawing) focusBoard({ preventScroll: true });
  }, [session]);

  useLayoutEffect(() => {
    if (!isFirstDrawing && isFocusLost()) focusBoard({ preventScroll: true });
  }, [advice, isSolved, session.isPaused.value]);
  return cards;
}
