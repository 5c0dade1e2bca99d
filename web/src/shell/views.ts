import { signal } from "@preact/signals";

export const VIEWS = ["play", "solve", "learn", "print"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");

/**
 * Takes a link's puzzle out of the address. Otherwise Back or a reload would open it again, in place
 * of whatever has been done since.
 */
export function clearAddress(): void {
  history.replaceState(null, "", `#${view.peek()}`);
}

export function show(next: View): void {
  if (view.value === next) return;
  clearAddress();
  history.pushState(null, "", `#${next}`);
  view.value = next;
}
