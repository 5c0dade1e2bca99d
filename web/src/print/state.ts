// Makes the one PDF that the preview shows and the button downloads.

import { computed, signal } from "@preact/signals";
import type { Pdf } from "ninefold/print";
import { printerCall } from "../engine/client";
import { Job } from "../engine/job";
import { pauseForTyping } from "../engine/pause";
import { asRecord } from "../game/caption";
import { session } from "../play/games";
import { attach, contentsOf } from "../shell/attachments";
import { show } from "../shell/views";
import { allPuzzles, reading } from "../solve/puzzles";
import { isBlank, work } from "../solve/work";
import { download } from "../widgets/download";
import { type Form, changeForm, faultOf, form, printOptions } from "./form";
import { newPuzzles, seed } from "./newPuzzles";

/** Longer than a search's, since a title is typed in words. */
const TYPING_PAUSE_MS = 300;

export interface Printout extends Pdf {
  /** The `request` that it answers. */
  request: string;
  name: string;
  count: number;
}

export const printing = new Job();
/** It stays in the preview until the next is made. */
export const lastPrintout = signal<Printout | undefined>(undefined);
export const downloaded = signal<Printout | undefined>(undefined);

/** Everything that the PDF depends on, as text that can be compared. */
export const request = computed(() => {
  const puzzles = {
    new: () => seed.value,
    game: () => session.value?.captioned.puzzle,
    solver: () => work.value.revision,
  };
  return JSON.stringify([form.value, puzzles[form.value.source]()]);
});

/** The PDF of the form as it stands, once there is one. */
export const printout = computed(() =>
  lastPrintout.value?.request === request.value ? lastPrintout.value : undefined,
);

/** The request whose PDF is to be downloaded as soon as it is made. */
let awaitedRequest: string | undefined;

async function puzzlesToPrint(signal: AbortSignal, chosen: Form): Promise<string[]> {
  if (chosen.source === "new") {
    return newPuzzles(signal, chosen, (activity) => (printing.activity.value = activity));
  }
  if (chosen.source === "game") {
    if (!session.value) throw new Error("no game is open in Play");
    const { puzzle, ...caption } = session.value.captioned;
    // A title alone may be the page's own, which is English and only repeats the level.
    return [asRecord(puzzle, (caption.author ?? caption.rules) ? caption : {})];
  }
  if (isBlank(work.value)) throw new Error("there is no puzzle in Solve");
  return allPuzzles(signal);
}

/** A game is printed with the letters that its board shows, so that the two can be compared. */
function boardAlphabet({ source }: Form): string | undefined {
  const layout = source === "game" ? session.value?.grid.layout : undefined;
  return layout && layout.size > 9 && !layout.hasArithmetic ? layout.symbols : undefined;
}

async function print(signal: AbortSignal): Promise<void> {
  const [chosen, asked] = [form.value, request.value];
  await pauseForTyping(signal, TYPING_PAUSE_MS);
  const fault = faultOf(chosen);
  if (fault) throw new Error(fault);
  const fontFile = chosen.font && (await contentsOf(chosen.font));
  const font = fontFile && new Uint8Array(await fontFile.arrayBuffer());
  const puzzles = await puzzlesToPrint(signal, chosen);
  signal.throwIfAborted();
  printing.activity.value = "Laying out the pages";
  const options = { ...printOptions(chosen), font };
  options.alphabet ??= boardAlphabet(chosen);
  const pdf = await printerCall(signal, (printer) => printer.pdf(puzzles, options));
  signal.throwIfAborted();
  const name = chosen.book ? "sudoku-book.pdf" : "sudoku.pdf";
  lastPrintout.value = { ...pdf, request: asked, name, count: puzzles.length };
  if (awaitedRequest === asked) downloadPdf();
}

/** The request of the job that ran last. */
let startedRequest: string | undefined;

/** Makes the PDF of the form as it stands, unless that is made or being made. */
export function makePdf(): void {
  if (printing.activity.value && startedRequest === request.value) return;
  awaitedRequest = undefined;
  startedRequest = request.value;
  if (printout.value) printing.cancel();
  else printing.start("Making the pages", print);
}

/** Stops making a PDF that was only for the preview. */
export function stopPreviewing(): void {
  if (awaitedRequest !== startedRequest) printing.cancel();
}

export function downloadPdf(): void {
  const made = printout.value;
  if (made) {
    download(new Blob([made.bytes.slice()], { type: "application/pdf" }), made.name);
    downloaded.value = made;
  } else {
    makePdf();
    awaitedRequest = request.value;
  }
}

export function printFrom(source: Form["source"]): void {
  const isOnePuzzle = source === "game" || (reading.value?.records.length ?? 0) < 2;
  changeForm(isOnePuzzle ? { source, perPage: 1 } : { source });
  show("print");
}

export async function chooseFont(file: File): Promise<void> {
  changeForm({ font: await attach("font", file) });
}
