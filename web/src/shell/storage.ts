// The browser's storage, which may be full or forbidden.

import { notify } from "./notices";

export type Area = "localStorage" | "sessionStorage";

let hasWarned = false;

/** Tells the user, once, that storage is full or forbidden. */
export function warnOfStorage(): void {
  if (!hasWarned)
    notify("This browser is not saving games or puzzles, so yours last only until you leave.");
  hasWarned = true;
}

/** Warns if storage is full or forbidden. Where it is forbidden, even naming it throws. */
export function withStorage<T>(
  use: (storage: Storage) => T,
  area: Area = "localStorage",
): T | undefined {
  try {
    return use(window[area]);
  } catch {
    warnOfStorage();
    return undefined;
  }
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** What the storage refused, as JSON by key. It is read in its place for as long as the page is open. */
const refused: Record<Area, Map<string, string>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};

// What another tab has stored since is newer.
addEventListener("storage", ({ key }) => key && refused.localStorage.delete(key));

/** Calls `listener` when another tab may have changed the item, or with no key any item. */
export function onStorageChange(listener: () => void, key?: string): void {
  addEventListener("storage", (event) => (!key || event.key === key) && listener());
  // A page that Back brings out of the browser's cache has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

export function readItem(key: string, area: Area = "localStorage"): unknown {
  return parseJson(refused[area].get(key) ?? withStorage((storage) => storage.getItem(key), area));
}

/** Returns whether the storage took the value. */
export function writeItem(key: string, value: unknown, area: Area = "localStorage"): boolean {
  const text = JSON.stringify(value);
  refused[area].set(key, text);
  withStorage((storage) => {
    storage.setItem(key, text);
    refused[area].delete(key);
  }, area);
  return !refused[area].has(key);
}

/** What was refused is offered again, since there may now be room. */
export function removeItem(key: string, area: Area = "localStorage"): void {
  refused[area].delete(key);
  withStorage((storage) => storage.removeItem(key), area);
  for (const [other, text] of refused[area]) writeItem(other, parseJson(text), area);
}

export function keysStarting(prefix: string): string[] {
  const stored = withStorage((storage) => Object.keys(storage)) ?? [];
  const keys = new Set([...stored, ...refused.localStorage.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

let hasAsked = false;

/**
 * Asks the browser not to clear the storage when space runs short. Firefox puts the question to the
 * user, so call this only once there is work worth keeping.
 */
export function askToPersist(): void {
  if (hasAsked || !isSecureContext) return;
  hasAsked = true;
  navigator.storage.persist().catch(() => undefined);
}
