// The puzzles in Solve: what was read from the source, with the user's edits.

import { computed, signal } from "@preact/signals";
import type { Game, Variant } from "ninefold";
import { longCall } from "../engine/client";
import { type Caption, asRecord, captionOf } from "../game/caption";
import { contentsOf } from "../shell/attachments";
import { type Reading, readFile, readText } from "./reading";
import { type Source, edit, work } from "./work";

/** The reading of the source that was read last. */
export const lastReading = signal<(Reading & { source: Source }) | undefined>(undefined);

/** The reading of the work's source, once there is one. */
export const reading = computed((): Reading | undefined => {
  const { source } = work.value;
  if (!source.file && !source.text.trim()) return { records: [] };
  return lastReading.value?.source === source ? lastReading.value : undefined;
});

export async function ensureReading(signal: AbortSignal): Promise<Reading> {
  if (reading.value) return reading.value;
  const { source } = work.value;
  const read = source.file
    ? await readFile(signal, await contentsOf(source.file), source.file.name)
    : await readText(signal, source.text);
  signal.throwIfAborted();
  // A correction to the text may have left fewer puzzles.
  const last = Math.max(0, read.records.length - 1);
  if (work.value.index > last) work.value = { ...work.value, index: last };
  lastReading.value = { ...read, source };
  return read;
}

export interface SolvePuzzle extends Required<Game> {
  variant?: Variant;
  caption: Caption;
  /** The text that followed the puzzle on its line. */
  note?: string;
  mayHideRules?: boolean;
  /** Why the record could not be read. The puzzle is then a blank grid. */
  fault?: string;
}

/** One of the puzzles, without its extra rule. */
export function puzzleAt({ records }: Reading, index: number): SolvePuzzle {
  const { source, edits, variantForAll } = work.value;
  const [record, edited = {}] = [records[index], edits[index]];
  const read = record?.status === "read" ? record : undefined;
  return {
    puzzle: edited.puzzle ?? read?.puzzle ?? ".".repeat(source.blankSize ** 2),
    entries: edited.entries ?? read?.game?.entries ?? [],
    marks: edited.marks ?? read?.game?.marks ?? [],
    variant: variantForAll ?? edited.variant,
    caption: captionOf({ ...source, ...read }),
    note: read?.note,
    mayHideRules: read?.mayHideRules,
    fault: record?.status === "unreadable" && !edited.puzzle ? record.reason : undefined,
  };
}

export const current = computed(() => reading.value && puzzleAt(reading.value, work.value.index));
export const scan = computed(() => reading.value?.records[work.value.index]?.scan);

/** The text box follows the grid, unless it holds several puzzles or text that is unreadable. */
export const textFollowsGrid = computed(() => {
  const { records } = reading.value ?? {};
  if (!records || work.value.source.file) return false;
  return records.length < 2 && records[0]?.status !== "unreadable";
});

export const shownText = computed(
  () => (textFollowsGrid.value && edit.value.puzzle) || work.value.source.text,
);

/** The puzzle with its extra rule. */
export async function withVariant({ puzzle, variant }: SolvePuzzle): Promise<string> {
  if (!variant) return puzzle;
  // Cancelling this with each keystroke would end its worker, and keep the board waiting for another.
  const { signal } = new AbortController();
  const [read] = await longCall(signal, (engine) => engine.read(puzzle, { variant }));
  if (read?.status !== "read") throw new Error(read?.reason);
  return read.puzzle;
}

/** Every puzzle, with its extra rule and its caption. One that is unreadable is an error. */
export async function allPuzzles(signal: AbortSignal): Promise<string[]> {
  const read = await ensureReading(signal);
  const puzzles = [];
  for (let index = 0; index < Math.max(1, read.records.length); index++) {
    const puzzle = puzzleAt(read, index);
    if (puzzle.fault)
      throw new Error(`puzzle ${index + 1} in Solve is unreadable: ${puzzle.fault}`);
    signal.throwIfAborted();
    puzzles.push(asRecord(await withVariant(puzzle), puzzle.caption));
  }
  return puzzles;
}
