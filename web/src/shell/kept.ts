// Signals whose values are kept in the browser's storage, as JSON under `ninefold.NAME.vVERSION`.
// The version is part of the key, so no release overwrites what a later one has stored.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Area, onStorageChange, readItem, removeItem, writeItem } from "./storage";

interface Keeping<T> {
  name: string;
  /** Raise it when values stored so far would no longer pass `schema`. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** The value if none is stored, or the stored one is damaged. */
  initial: T;
}

const keyOf = ({ name, version }: Keeping<unknown>) => `ninefold.${name}.v${version}`;

function read<T>(area: Area, keeping: Keeping<T>): T | undefined {
  const parsed = v.safeParse(keeping.schema, readItem(keyOf(keeping), area));
  return parsed.success ? parsed.output : undefined;
}

function write<T>(area: Area, keeping: Keeping<T>, value: T): void {
  if (value === undefined) removeItem(keyOf(keeping), area);
  else writeItem(keyOf(keeping), value, area);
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
    write("sessionStorage", keeping, value);
    if (isChange && !keeping.startsAfresh) write("localStorage", keeping, value);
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
  onStorageChange(() => (kept.value = saved = stored()), keyOf(keeping));
  kept.subscribe((value) => {
    if (value !== saved) write("localStorage", keeping, value);
    saved = value;
  });
  return kept;
}
