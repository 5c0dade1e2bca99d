// The state of the Solve view: the puzzles that were typed, pasted or dropped, and the engine's
// analysis of the one that is shown.

import { batch, computed, signal } from "@preact/signals";
import type { Candidate, PuzzleRecord, Rating, ReadPuzzle, Variant, Verdict } from "ninefold";
import { quickCall, longCall } from "../engine/client";
import { Job } from "../engine/job";
import { loadTechniques } from "../engine/techniques";
import { type Caption, type CaptionedPuzzle, captionOf } from "../game/caption";
import { setOf } from "../game/digits";
import { Grid } from "../game/grid";
import { readLink } from "../shell/links";
import { show } from "../shell/views";
import { startOf } from "./files";

export const MOST_RECORDS = 1000;

/** How long to wait before a search, since each one that a keystroke cancels ends a worker. */
const TYPING_PAUSE_MS = 120;

export interface Analysis {
  grid: Grid;
  /** The pencil marks that are part of the puzzle, as in a Sukaku. */
  marks?: number[];
  verdict?: Verdict;
  rating?: Rating & { status: "rated" };
}

export const text = signal("");
export const fileName = signal<string | undefined>(undefined);
export const records = signal<PuzzleRecord[]>([]);
export const index = signal(0);
/** The extra rule chosen in the form, since a line of digits cannot state one. */
export const variant = signal<Variant | undefined>(undefined);
export const analysis = signal<Analysis | undefined>(undefined);
export const analysing = new Job();

export const record = computed(() => records.value[index.value]);

const blank = (size: number): ReadPuzzle => ({
  status: "read",
  line: 1,
  puzzle: ".".repeat(size ** 2),
});

/** The puzzle with the chosen variant's rule added. */
export async function withVariant(puzzle: string): Promise<string> {
  const chosen = variant.value;
  if (!chosen) return puzzle;
  const [read] = await longCall(new AbortController().signal, (engine) =>
    engine.read(puzzle, { variant: chosen }),
  );
  if (read?.status !== "read") throw new Error(read?.reason);
  return read.puzzle;
}

async function analyse(signal: AbortSignal): Promise<void> {
  const current = record.value ?? blank(9);
  if (analysis.value) analysis.value = { grid: analysis.value.grid };
  const puzzle = await withVariant(current.status === "read" ? current.puzzle : blank(9).puzzle);
  const grid = new Grid(await quickCall((engine) => engine.layout(puzzle)));
  const { hasMarks, cells, rules } = grid.layout;
  const inspection = hasMarks ? await quickCall((engine) => engine.inspect(puzzle)) : undefined;
  await loadTechniques();
  signal.throwIfAborted();
  const board = { grid, marks: inspection?.candidates.map(setOf) };
  analysis.value = board;
  const isBlank =
    !hasMarks && !cells.some((cell) => cell.given) && (rules.length === 1 || !record.value);
  if (current.status !== "read" || isBlank) return;

  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  const verdict = await longCall(signal, (engine) => engine.check(puzzle));
  analysis.value = { ...board, verdict };
  if (verdict.status !== "unique") return;
  analysing.activity.value = "Rating";
  const rating = await longCall(signal, (engine) => engine.rate(puzzle));
  if (rating.status === "rated") analysis.value = { ...board, verdict, rating };
}

export function refresh(): void {
  analysing.start("Checking", analyse);
}

/**
 * Reads and analyses the input. With a `sourceName`, such as "file", input without a puzzle is an
 * error.
 */
function read(
  input: () => Promise<string | Uint8Array>,
  sourceName?: string,
  caption?: Caption,
): void {
  analysing.start("Checking", async (signal) => {
    const source = await input();
    const found = await longCall(signal, (engine) => engine.read(source, { limit: MOST_RECORDS }));
    signal.throwIfAborted();
    if (sourceName && found.length === 0) {
      found.push({ status: "unreadable", line: 1, reason: `this ${sourceName} holds no puzzle` });
    }
    batch(() => {
      records.value = found.map((it) => ({ ...caption, ...it }));
      index.value = 0;
    });
    await analyse(signal);
  });
}

export function readText(typed: string, caption?: Caption): void {
  const { captioned } = readLink(typed);
  text.value = typed;
  fileName.value = undefined;
  const sourceName = captioned || caption ? "link" : typed.trim() && "text";
  read(
    () => Promise.resolve(captioned?.puzzle ?? typed),
    sourceName,
    captioned ? captionOf(captioned) : caption,
  );
}

export function readFile(file: File): void {
  text.value = "";
  fileName.value = file.name;
  read(() => startOf(file), "file");
}

/** Opens a puzzle in the Solve view. */
export function openInSolver(captioned: CaptionedPuzzle): void {
  variant.value = undefined;
  readText(captioned.puzzle, captionOf(captioned));
  show("solve");
}

export function clear(size: number): void {
  readText(size === 9 ? "" : blank(size).puzzle);
}

export function turnTo(next: number): void {
  index.value = (next + records.value.length) % records.value.length;
  refresh();
}

let edits = Promise.resolve();

/** Sets givens, or removes those whose digit is 0. Edits queue, so that fast typing loses none. */
export function setGivens(givens: Candidate[]): void {
  const edit = async () => {
    const current = record.value?.status === "read" ? record.value : undefined;
    const before = current ?? blank(9);
    const puzzle = await quickCall((engine) => engine.edit(before.puzzle, { givens }));
    const edited = { ...before, puzzle, game: undefined };
    // The text box follows the edit, unless it holds several puzzles or text that could not be
    // read.
    if (!record.value || (current && records.value.length === 1)) text.value = puzzle;
    records.value = records.value.toSpliced(index.value, 1, edited);
  };
  const done = edits.then(edit);
  edits = done.catch(() => undefined);
  analysing.start("Checking", async (signal) => {
    await done;
    signal.throwIfAborted();
    await analyse(signal);
  });
}
