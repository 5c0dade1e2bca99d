import { signal } from "@preact/signals";

/** Messages about the page as a whole. Each stays until it is dismissed. */
export const notices = signal<string[]>([]);

export function notify(text: string): void {
  if (!notices.peek().includes(text)) notices.value = [...notices.peek(), text];
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}
