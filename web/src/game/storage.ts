// The browser's storage, for games and results. Each has its own key, so that saving one never
// overwrites another.

import { warnOfStorage } from "../shell/kept";

/** Warns if storage is full or forbidden. Where it is forbidden, even naming it throws. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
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

export function readItem(key: string): unknown {
  return parseJson(withStorage((storage) => storage.getItem(key)));
}

/** Returns whether the value was stored. */
export function writeItem(key: string, value: unknown): boolean {
  const isStored = withStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
    return true;
  });
  return isStored ?? false;
}

export function keysStarting(prefix: string): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix));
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
