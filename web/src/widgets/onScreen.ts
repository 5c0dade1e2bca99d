import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether the whole of an element is within the window. */
export function useIsOnScreen(element: RefObject<Element | null>): boolean {
  const [isOnScreen, setOnScreen] = useState(true);
  useEffect(() => {
    // Rounding can leave a sliver of an element outside.
    const threshold = 0.95;
    const observer = new IntersectionObserver(
      (changes) => setOnScreen((changes.at(-1)?.intersectionRatio ?? 1) >= threshold),
      { threshold },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isOnScreen;
}
