import { signal } from "@preact/signals";

export const VIEWS = ["play", "solve", "learn", "print"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");

export function show(next: View): void {
  if (view.value !== next) history.pushState(null, "", `#${next}`);
  view.value = next;
}
