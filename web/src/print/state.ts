// The state of the Print view, and the job that makes and downloads the PDF.

import { signal } from "@preact/signals";
import type { Level } from "ninefold";
import type { PrintOptions } from "ninefold/print";
import { longCall, printerCall } from "../engine/client";
import { Job } from "../engine/job";
import { type PuzzleRequest, DEFAULT_REQUEST, generateOptions } from "../game/kinds";
import { session } from "../play/games";
import { show } from "../shell/views";
import { records, withVariant } from "../solve/state";
import { counted, sentence } from "../wording";

export interface Plan extends Omit<PuzzleRequest, "level"> {
  source: "new" | "game" | "solver";
  count: number;
  level: Level | "mixed";
}

const MIXED_LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

export const plan = signal<Plan>({ ...DEFAULT_REQUEST, source: "new", count: 4 });
export const options = signal<
  Required<
    Pick<
      PrintOptions,
      "paper" | "perPage" | "book" | "title" | "author" | "answers" | "largePrint" | "marks"
    >
  >
>({
  paper: "A4",
  perPage: 4,
  book: false,
  title: "",
  author: "",
  answers: true,
  largePrint: false,
  marks: false,
});
export const fontFile = signal<File | undefined>(undefined);
export const printing = new Job();
/** The messages about the last PDF: what was made, and any warnings. */
export const outcome = signal<string[]>([]);

export function printFrom(source: Plan["source"]): void {
  plan.value = { ...plan.value, source };
  if (source === "game" || records.value.length === 1)
    options.value = { ...options.value, perPage: 1 };
  show("print");
}

async function makePuzzles(
  signal: AbortSignal,
  { count, level, ...kind }: Plan,
): Promise<string[]> {
  const levels = level === "mixed" ? MIXED_LEVELS : [level];
  const puzzles = [];
  for (const [at, level] of levels.entries()) {
    const levelCount = Math.ceil((count - at) / levels.length);
    if (levelCount < 1) break;
    const request = { ...generateOptions({ ...kind, level }), count: levelCount };
    const made = await longCall(signal, (engine) => engine.generate(request));
    puzzles.push(...made.puzzles.map(({ puzzle }) => puzzle));
  }
  return puzzles;
}

async function puzzlesToPrint(signal: AbortSignal): Promise<string[]> {
  if (plan.value.source === "new") return makePuzzles(signal, plan.value);
  if (plan.value.source === "game") return session.value ? [session.value.captioned.puzzle] : [];
  return Promise.all(
    records.value.map(async (record) => {
      if (record.status === "unreadable") throw new Error(record.reason);
      return withVariant(record.puzzle);
    }),
  );
}

function download(bytes: Uint8Array, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/pdf" }));
  link.download = name;
  link.click();
  // The browser says nothing once it has read the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function print(): void {
  outcome.value = [];
  printing.start("Making puzzles", async (signal) => {
    const puzzles = await puzzlesToPrint(signal);
    signal.throwIfAborted();
    printing.activity.value = "Laying out the pages";
    const font = fontFile.value && new Uint8Array(await fontFile.value.arrayBuffer());
    const { bytes, warnings } = await printerCall(signal, (printer) =>
      printer.pdf(puzzles, { ...options.value, font }),
    );
    const name = options.value.book ? "sudoku-book.pdf" : "sudoku.pdf";
    download(bytes, name);
    outcome.value = [
      `Made ${name}, with ${counted(puzzles.length, "puzzle")}.`,
      ...warnings.map(sentence),
    ];
  });
}
