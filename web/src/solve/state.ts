// Puts puzzles into Solve. Whatever they replace can be brought back.

import { batch, signal } from "@preact/signals";
import { Job } from "../engine/job";
import { type CaptionedPuzzle, captionOf } from "../game/caption";
import { attach } from "../shell/attachments";
import { linkTo } from "../shell/links";
import { show, view } from "../shell/views";
import { sentence } from "../wording";
import { chosenOverlays, refresh } from "./analysis";
import { startOf } from "./files";
import { lastReading, reading, shownText, textFollowsGrid } from "./puzzles";
import { type Reading, readFile, readText } from "./reading";
import { type Work, cursor, isBlank, newWork, replaceWork, revise, work } from "./work";

/** Longer text is kept as a file, since `localStorage` must have room for the games. */
const MAX_TEXT_LENGTH = 20_000;

/** Reads what is pasted, dropped or chosen. It gives way to any change that is made meanwhile. */
export const importing = new Job();
work.subscribe(importing.cancel);

export const lastOpened = signal<Work | undefined>(undefined);

/** Shows other work, with none of the choices that were made for the last. */
export function open(next: Work, read?: Reading): void {
  batch(() => {
    replaceWork(next);
    if (read) lastReading.value = { ...read, source: next.source };
    cursor.value = 0;
    lastOpened.value = next;
    chosenOverlays.value = {};
  });
  // An import may end after the user has gone to another view.
  if (view.value === "solve") refresh();
}

export function openBlank(blankSize: number): void {
  open(newWork({ blankSize }));
}

/** Opens a puzzle in the Solve view. */
export function openInSolver(captioned: CaptionedPuzzle): void {
  // No text would stand for a blank grid, and not say that the link was cut short.
  const text = captioned.puzzle.trim() ? captioned.puzzle : linkTo(captioned);
  open(newWork({ text, ...captionOf(captioned) }));
  show("solve");
}

const hasPuzzle = ({ records }: Reading) => records.some((record) => record.status === "read");

/** A file in which nothing could be read, such as a failed photo, is no loss. */
function hasWorkToLose(): boolean {
  const { source, edits } = work.value;
  const isFailedFile = source.file && reading.value && !hasPuzzle(reading.value) && !edits[0];
  return !isBlank(work.value) && !isFailedFile;
}

/** What holds no puzzle may have been pasted or dropped by mistake, so it replaces no work. */
function refuseStray(read: Reading): void {
  if (hasPuzzle(read) || !hasWorkToLose()) return;
  const [first] = read.records;
  const reason = first?.status === "unreadable" ? first.reason : "there is no puzzle in that";
  throw new Error(`${sentence(reason)} Your puzzle is unchanged`);
}

export function importFile(file: File): void {
  importing.start("Reading", async (signal) => {
    const read = await readFile(signal, file, file.name);
    refuseStray(read);
    const used = read.pixels ? file : new File([await startOf(file)], file.name);
    const source = { file: await attach("puzzles", used) };
    signal.throwIfAborted();
    open(newWork(source), read);
  });
}

const asFile = (text: string) => new File([text], "Pasted text");

export function importText(text: string): void {
  if (text.length > MAX_TEXT_LENGTH) {
    importFile(asFile(text));
    return;
  }
  importing.start("Reading", async (signal) => {
    const read = await readText(signal, text);
    signal.throwIfAborted();
    refuseStray(read);
    open(newWork({ text }), read);
  });
}

/** Whether one character was added, removed or changed, and some are left. */
function isCorrection(before: string, after: string): boolean {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const rests = (text: string) => [text.slice(same), text.slice(same + 1)];
  return after !== "" && rests(before).some((rest) => rests(after).includes(rest));
}

/** Takes the text box's new text. A correction keeps the puzzle's caption and extra rule. */
export function typeText(text: string): void {
  const { source, edits } = work.value;
  const hasHiddenEdits = !textFollowsGrid.value && Object.values(edits).some((it) => it.puzzle);
  const isSameWork = isBlank(work.value) || isCorrection(shownText.value, text);
  if (text.length > MAX_TEXT_LENGTH) importFile(asFile(text));
  else if (source.file || hasHiddenEdits || !isSameWork) open(newWork({ text }));
  else {
    const variants = Object.entries(edits).map(([at, { variant }]) => [at, { variant }] as const);
    revise({ source: { ...source, text }, edits: Object.fromEntries(variants) });
    refresh();
  }
}

export function turnTo(index: number): void {
  batch(() => {
    work.value = { ...work.value, index, typedCell: undefined };
    chosenOverlays.value = {};
  });
  refresh();
}
