// Keeps the user's files in IndexedDB, since `localStorage` has no room for a photograph or a font.
// A stored file never changes, so tabs can share it.

import { delMany, get, keys, set } from "idb-keyval";
import * as v from "valibot";
import { warnOfStorage } from "./storage";

const PREFIX = "ninefold.file.v1.";

/** How many files of each kind are kept. The oldest go first. */
const MOST_FILES = { puzzles: 12, font: 3 };

/** What a kept value holds in place of a file. */
export const Attachment = v.object({ key: v.string(), name: v.string() });
export type Attachment = v.InferOutput<typeof Attachment>;

/** This visit's files, which can be used even where storage is forbidden. */
const inMemory = new Map<string, Blob>();

export async function attach(kind: keyof typeof MOST_FILES, file: File): Promise<Attachment> {
  const prefix = `${PREFIX}${kind}.`;
  const key = `${prefix}${Date.now()}.${Math.random()}`;
  inMemory.set(key, file);
  try {
    // Safari's private windows store bytes, but not files.
    await set(key, await file.arrayBuffer());
    const sameKind = (await keys<string>()).filter((other) => other.startsWith(prefix));
    await delMany(sameKind.sort().slice(0, -MOST_FILES[kind]));
  } catch {
    warnOfStorage();
  }
  return { key, name: file.name };
}

export async function contentsOf({ key, name }: Attachment): Promise<Blob> {
  const held = inMemory.get(key);
  if (held) return held;
  const stored = await get<unknown>(key);
  if (v.is(v.instance(ArrayBuffer), stored)) return new Blob([stored]);
  throw new Error(`this browser no longer has “${name}”; open that file again`);
}
