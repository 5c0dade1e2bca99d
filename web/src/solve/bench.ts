// The puzzles that were typed, pasted or dropped, and what the engine finds in the one on show.

import { batch, computed, signal } from "@preact/signals";
import type { Candidate, PuzzleRecord, Rating, ReadPuzzle, Variant, Verdict } from "ninefold";
import { glance, search } from "../engine/client";
import { Job } from "../engine/job";
import { loadTechniques } from "../engine/techniques";
import { type Caption, type CaptionedPuzzle, captionOf } from "../game/caption";
import { setOf } from "../game/digits";
import { Grid } from "../game/grid";
import { readLink } from "../shell/links";
import { show } from "../shell/views";

export const MOST_RECORDS = 1000;
/** Far more than that many records take, and little enough to hold in memory. */
const MOST_BYTES = 32_000_000;

/** Cancelling a search costs a worker, so none is started between quick keystrokes. */
const TYPING_PAUSE_MS = 120;

export interface Findings {
  grid: Grid;
  /** The marks that are part of the puzzle. */
  marks?: number[];
  verdict?: Verdict;
  rating?: Rating & { status: "rated" };
}

export const text = signal("");
export const fileName = signal<string | undefined>(undefined);
export const records = signal<PuzzleRecord[]>([]);
export const index = signal(0);
/** A rule that the text cannot state. */
export const variant = signal<Variant | undefined>(undefined);
export const findings = signal<Findings | undefined>(undefined);
export const examining = new Job();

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
  const [read] = await glance((engine) => engine.read(puzzle, { variant: chosen }));
  if (read?.status !== "read") throw new Error(read?.reason);
  return read.puzzle;
}

async function analyse(signal: AbortSignal): Promise<void> {
  const current = record.value ?? blank(9);
  if (findings.value) findings.value = { grid: findings.value.grid };
  const puzzle = await withVariant(current.status === "read" ? current.puzzle : blank(9).puzzle);
  const grid = new Grid(await glance((engine) => engine.layout(puzzle)));
  const { hasMarks, cells, rules } = grid.layout;
  const own = hasMarks ? await glance((engine) => engine.inspect(puzzle)) : undefined;
  await loadTechniques();
  signal.throwIfAborted();
  const drawn = (findings.value = { grid, marks: own?.candidates.map(setOf) });
  const isBlank =
    !hasMarks && !cells.some((cell) => cell.given) && (rules.length === 1 || !record.value);
  if (current.status !== "read" || isBlank) return;

  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  const verdict = await search(signal, (engine) => engine.check(puzzle));
  findings.value = { ...drawn, verdict };
  if (verdict.status !== "unique") return;
  examining.activity.value = "Rating";
  const rating = await search(signal, (engine) => engine.rate(puzzle));
  if (rating.status === "rated") findings.value = { ...drawn, verdict, rating };
}

export function refresh(): void {
  examining.start("Checking", analyse);
}

/** `holder` names where the input came from, if that ought to have held a puzzle. */
function read(input: () => Promise<string | Uint8Array>, holder?: string, caption?: Caption): void {
  examining.start("Checking", async (signal) => {
    const source = await input();
    const found = await glance((engine) => engine.read(source, { limit: MOST_RECORDS }));
    signal.throwIfAborted();
    if (holder && found.length === 0) {
      found.push({ status: "unreadable", line: 1, reason: `this ${holder} holds no puzzle` });
    }
    batch(() => {
      records.value = found.map((it) => ({ ...caption, ...it }));
      index.value = 0;
    });
    await analyse(signal);
  });
}

export function readText(typed: string, caption?: Caption): void {
  const { card } = readLink(typed);
  text.value = typed;
  fileName.value = undefined;
  const holder = card || caption ? "link" : typed.trim() && "text";
  read(() => Promise.resolve(card?.puzzle ?? typed), holder, card ? captionOf(card) : caption);
}

export function readFile(file: File): void {
  text.value = "";
  fileName.value = file.name;
  read(async () => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), "file");
}

export function examine(card: CaptionedPuzzle): void {
  variant.value = undefined;
  readText(card.puzzle, captionOf(card));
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
    const puzzle = await glance((engine) => engine.edit(before.puzzle, { givens }));
    const edited = { ...before, puzzle, game: undefined };
    // Text that holds more than this puzzle, or a fault still to be mended, is left as it is.
    if (!record.value || (current && records.value.length === 1)) text.value = puzzle;
    records.value = records.value.toSpliced(index.value, 1, edited);
  };
  const done = edits.then(edit);
  edits = done.catch(() => undefined);
  examining.start("Checking", async (signal) => {
    await done;
    signal.throwIfAborted();
    await analyse(signal);
  });
}
