// Finds the puzzles in a text, a file or a picture.

import type { PuzzleRecord } from "ninefold";
import type { Scan, ScannedGrid } from "ninefold/scan";
import { longCall } from "../engine/client";
import { captionOf } from "../game/caption";
import { readLink } from "../shell/links";
import { startOf } from "./files";
import { scanPicture } from "./picture";

export const MOST_RECORDS = 1000;

export interface Reading {
  /** One for each puzzle, and for each faulty attempt at one. */
  records: (PuzzleRecord & { scan?: ScannedGrid })[];
  /** The picture that they were scanned from. */
  pixels?: HTMLCanvasElement;
}

async function recordsIn(
  signal: AbortSignal,
  input: string | Uint8Array,
  kind: string,
): Promise<PuzzleRecord[]> {
  const found = await longCall(signal, (engine) => engine.read(input, { limit: MOST_RECORDS }));
  const none = { status: "unreadable", line: 1, reason: `this ${kind} holds no puzzle` } as const;
  return found.length ? found : [none];
}

/** The text may also be one of the page's own links. */
export async function readText(signal: AbortSignal, text: string): Promise<Reading> {
  if (!text.trim()) return { records: [] };
  const { captioned } = readLink(text);
  const records = await recordsIn(signal, captioned?.puzzle ?? text, captioned ? "link" : "text");
  return { records: records.map((it) => ({ ...(captioned && captionOf(captioned)), ...it })) };
}

async function recordOf(signal: AbortSignal, scan: Scan): Promise<Reading["records"]> {
  if (scan.status === "unreadable") return [{ ...scan, line: 1 }];
  // The scan's line does not say which way the boxes of a 6x6 lie.
  const read = await longCall(signal, (engine) => engine.read(scan.puzzle, { box: scan.boxes }));
  const { puzzle, entries, marks } = scan;
  return read.map((record) => ({ ...record, game: { puzzle, entries, marks }, scan }));
}

export async function readFile(signal: AbortSignal, file: Blob, name: string): Promise<Reading> {
  const picture = await scanPicture(signal, file, name);
  if (!picture) return { records: await recordsIn(signal, await startOf(file), "file") };
  const records = [];
  for (const scan of picture.scans) records.push(...(await recordOf(signal, scan)));
  return { records, pixels: picture.pixels };
}
