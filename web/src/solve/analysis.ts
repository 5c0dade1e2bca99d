// What the engine finds out about the puzzle in Solve: first how it looks, then how many solutions
// it has, and last whatever takes longer.

import { computed, signal } from "@preact/signals";
import type { Candidates, Cell, Outcome, Rating, Verdict } from "ninefold";
import { longCall, quickCall, solve } from "../engine/client";
import { Job } from "../engine/job";
import { pauseForTyping } from "../engine/pause";
import { TEACHING, loadTechniques } from "../engine/techniques";
import { setOf } from "../game/digits";
import { Grid } from "../game/grid";
import {
  type SolvePuzzle,
  current,
  ensureReading,
  puzzleAt,
  reading,
  withVariant,
} from "./puzzles";
import { isBeingTyped, isBlank, work } from "./work";

export const VERDICT_TITLES = {
  unique: "One solution",
  "not unique": "More than one solution",
  "no solution": "No solution",
  "gave up": "Not settled",
};

/** The answers of the engine's searches, each of which is missing until it has come. */
interface Findings {
  outcome?: Outcome;
  rating?: Rating;
  /** Why there is not one solution. If there is one, it has the spare clues. */
  diagnosis?: Verdict;
  candidates?: Candidates;
}

export interface Analysis extends Findings {
  of: Pick<SolvePuzzle, "puzzle" | "variant">;
  /** With the extra rule. */
  grid: Grid;
  /** Whether the grid is still waiting for its puzzle. */
  isEmpty: boolean;
  /** The pencil marks that are part of the puzzle, as in a Sukaku. */
  ownMarks?: number[];
  /** The givens that repeat, which show without a search. */
  clashes: Cell[];
}

/** Its grid stays on the board until the next is laid out, so that typing does not flicker. */
export const lastAnalysis = signal<Analysis | undefined>(undefined);

/** The analysis of the current puzzle, once there is one. */
export const analysis = computed(() => {
  const [last, shown] = [lastAnalysis.value, current.value];
  return shown && last?.of.puzzle === shown.puzzle && last.of.variant === shown.variant
    ? last
    : undefined;
});

export const analysing = new Job();

/** What can be drawn over the puzzle. */
export type Overlay = "solution" | "spare" | "candidates" | "differences" | "clues";
export type Overlays = Partial<Record<Overlay, boolean>>;

/** The overlays that the user has turned on or off for this puzzle. */
export const chosenOverlays = signal<Overlays>({});

/** Half a puzzle has many solutions, so where they differ is left undrawn while it is typed in. */
export const overlays = computed((): Overlays => ({
  differences: !isBeingTyped.value,
  ...chosenOverlays.value,
}));

async function layOut(of: SolvePuzzle): Promise<Analysis> {
  const puzzle = await withVariant(of);
  const grid = new Grid(await quickCall((engine) => engine.layout(puzzle)));
  const { candidates, clashes } = await quickCall((engine) => engine.inspect(puzzle));
  const { hasMarks, cells, rules } = grid.layout;
  const hasOwnRules = rules.length > 1 && !isBlank(work.value);
  const isEmpty = !hasMarks && !hasOwnRules && !cells.some((cell) => cell.given);
  return { of, grid, clashes, isEmpty, ownMarks: hasMarks ? candidates.map(setOf) : undefined };
}

/** The next search that the view needs, and what to say while it runs. */
function nextSearch(known: Analysis): [keyof Findings, activity: string] | undefined {
  const { isEmpty, outcome, rating, diagnosis, candidates } = known;
  const shown = overlays.value;
  if (isEmpty) return undefined;
  if (!outcome) return ["outcome", "Checking"];
  if (outcome.status === "no solution" && !diagnosis) return ["diagnosis", "Looking for the fault"];
  if (outcome.status === "not unique") {
    if (shown.candidates && !candidates) return ["candidates", "Trying each digit"];
    if ((shown.differences || shown.clues) && !diagnosis) return ["diagnosis", "Looking for clues"];
  }
  if (outcome.status === "unique") {
    if (shown.spare && !diagnosis) return ["diagnosis", "Looking for spare clues"];
    if (!rating) return ["rating", "Rating"];
  }
  return undefined;
}

/** Whether anything that the view needs is still unknown, as it is after Cancel. */
export const isUnfinished = computed(() => !analysis.value || Boolean(nextSearch(analysis.value)));

function search(signal: AbortSignal, finding: keyof Findings, puzzle: string) {
  if (finding === "outcome") return solve(signal, puzzle);
  return longCall<Findings[keyof Findings]>(signal, (engine) => {
    if (finding === "diagnosis") return engine.check(puzzle, { spare: true });
    if (finding === "candidates") return engine.candidates(puzzle);
    return engine.rate(puzzle, { ...TEACHING, minutes: true });
  });
}

async function analyse(signal: AbortSignal): Promise<void> {
  if (!reading.value) await pauseForTyping(signal);
  const shown = puzzleAt(await ensureReading(signal), work.value.index);
  let known = analysis.value ?? (await layOut(shown));
  await loadTechniques();
  signal.throwIfAborted();
  lastAnalysis.value = known;
  for (let next = nextSearch(known); next; next = nextSearch(known)) {
    const [finding, activity] = next;
    // The verdict may be off the screen, so the message repeats it.
    if (known.outcome) {
      analysing.activity.value = `${VERDICT_TITLES[known.outcome.status]}. ${activity}`;
    } else await pauseForTyping(signal);
    known = { ...known, [finding]: await search(signal, finding, known.grid.layout.puzzle) };
    signal.throwIfAborted();
    lastAnalysis.value = known;
  }
}

/** Works out whatever is not yet known about the work. */
export function refresh(): void {
  analysing.start(work.value.source.file && !reading.value ? "Reading" : "Checking", analyse);
}

export function setOverlay(overlay: Overlay, isOn: boolean): void {
  const needed = () => analysis.value && nextSearch(analysis.value)?.[0];
  const before = needed();
  chosenOverlays.value = { ...chosenOverlays.value, [overlay]: isOn };
  // A long search that is still needed is not started over.
  if (needed() !== before) refresh();
}
