// Signals whose values are kept in the browser's storage, as JSON under `ninefold.NAME.vVERSION`.
// The version is part of the key, so no release overwrites what a later one has stored.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "./notices";

interface Keeping<T> {
  name: string;
  /** Raise it when values stored so far would no longer pass `schema`. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** The value if none is stored, or the stored one is damaged. */
  initial: T;
}

/** Where storage is forbidden, even naming it throws, so it is looked up inside each `try`. */
type Area = "localStorage" | "sessionStorage";

const keyOf = ({ name, version }: Keeping<unknown>) => `ninefold.${name}.v${version}`;

function read<T>(area: Area, keeping: Keeping<T>): T | undefined {
  try {
    return v.parse(keeping.schema, JSON.parse(window[area].getItem(keyOf(keeping)) ?? ""));
  } catch {
    return undefined;
  }
}

/** Returns false if storage is full or forbidden. */
function write<T>(area: Area, keeping: Keeping<T>, value: T): boolean {
  try {
    if (value === undefined) window[area].removeItem(keyOf(keeping));
    else window[area].setItem(keyOf(keeping), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

let hasWarned = false;

/** Tells the user, once, that storage is full or forbidden. */
export function warnOfStorage(): void {
  if (!hasWarned)
    notify("This browser is not saving games or puzzles, so yours last only until you leave.");
  hasWarned = true;
}

/**
 * A value that each tab has for itself, such as a form or a place in a lesson. A reload brings back
 * the tab's own value. A new tab starts with the one that any tab set last, unless it `startsAfresh`.
 */
export function keptPerTab<T>(keeping: Keeping<T> & { startsAfresh?: true }): Signal<T> {
  const inherited = keeping.startsAfresh ? undefined : read("localStorage", keeping);
  const kept = signal(read("sessionStorage", keeping) ?? inherited ?? keeping.initial);
  let isChange = false;
  kept.subscribe((value) => {
    const isOwnSaved = write("sessionStorage", keeping, value);
    const isPassedOn = !isChange || (keeping.startsAfresh ?? write("localStorage", keeping, value));
    if (isChange && !(isOwnSaved && isPassedOn)) warnOfStorage();
    isChange = true;
  });
  return kept;
}

/**
 * One value for all tabs, such as a setting or a list. Each tab follows the others' changes, so a
 * change that is made from the current value keeps theirs.
 */
export function keptShared<T>(keeping: Keeping<T>): Signal<T> {
  const stored = () => read("localStorage", keeping) ?? keeping.initial;
  let saved = stored();
  const kept = signal(saved);
  const follow = () => (kept.value = saved = stored());
  addEventListener("storage", ({ key }) => key === keyOf(keeping) && follow());
  // A page that Back brings out of the browser's cache has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  kept.subscribe((value) => {
    if (value !== saved && !write("localStorage", keeping, value)) warnOfStorage();
    saved = value;
  });
  return kept;
}
