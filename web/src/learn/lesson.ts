// A puzzle's whole path, with the position before each step, and the learner's place in it.

import { batch, computed, signal } from "@preact/signals";
import type { Explanation, Game, Step } from "ninefold";
import * as v from "valibot";
import { Walk } from "../board/walk";
import { quickCall, longCall } from "../engine/client";
import { Job } from "../engine/job";
import { TEACHING, loadTechniques, techniqueTitle } from "../engine/techniques";
import { type Caption, type CaptionedPuzzle, captionOf } from "../game/caption";
import { setOf } from "../game/digits";
import type { Grid } from "../game/grid";
import { loadGrid } from "../game/loadGrid";
import { type Position, fromGame, withStep } from "../game/position";
import { CAPTION_FIELDS, PROGRESS_FIELDS, Whole } from "../game/schemas";
import { keptPerTab } from "../shell/kept";
import { show } from "../shell/views";
import { gameOf } from "./example";
import { exampleOf } from "./library";

export interface Lesson {
  caption: Caption;
  grid: Grid;
  path: Explanation;
  /** The position before each step, and then the final one. Its marks are all the candidates. */
  positions: Position[];
}

/** What a lesson is made from, and the step that is open. */
const bookmark = keptPerTab<{ caption: Caption; game: Game; step: number } | undefined>({
  name: "lesson",
  version: 1,
  schema: v.object({
    caption: v.object(CAPTION_FIELDS),
    game: v.object({ puzzle: v.string(), ...PROGRESS_FIELDS }),
    step: Whole,
  }),
  initial: undefined,
});

/** The technique that is picked, and how many of its examples have been shown since. */
export const studied = keptPerTab({
  name: "technique",
  version: 1,
  schema: v.object({ technique: v.string(), shown: Whole }),
  initial: { technique: "xy-wing", shown: 0 },
});

export const lesson = signal<Lesson | undefined>(undefined);
export const explaining = new Job();

export const stepIndex = computed(() =>
  Math.min(bookmark.value?.step ?? 0, lesson.value?.path.steps.length ?? 0),
);

/** The open step. There is none at the path's end. */
export const walk = computed(() => {
  const { grid, path, positions } = lesson.value ?? {};
  const [step, position] = [path?.steps[stepIndex.value], positions?.[stepIndex.value]];
  return grid && step && position && new Walk(grid, step, position.marks);
});

export function goToStep(step: number): void {
  const isOnPath = lesson.value?.positions[step] !== undefined;
  if (bookmark.value && isOnPath) bookmark.value = { ...bookmark.value, step };
}

/** The game's position with all its candidates marked, and the position after each step. */
export async function positionsAlong(grid: Grid, game: Game, steps: Step[]): Promise<Position[]> {
  const { candidates } = await quickCall((engine) => engine.inspect(game));
  let position = { ...fromGame(grid, game), marks: candidates.map(setOf) };
  return [position, ...steps.map((step) => (position = withStep(grid, position, step)))];
}

async function open(signal: AbortSignal, caption: Caption, game: Game, step = 0): Promise<void> {
  const grid = await loadGrid(game.puzzle);
  await loadTechniques();
  const path = await longCall(signal, (engine) => engine.explain(game, TEACHING));
  const positions = await positionsAlong(grid, game, path.steps);
  signal.throwIfAborted();
  batch(() => {
    lesson.value = { caption, grid, path, positions };
    bookmark.value = { caption, game, step };
  });
}

/** Explains a puzzle from its givens, or from where `game` stands. The same one keeps its step. */
export function explain(
  captioned: CaptionedPuzzle,
  game: Game = { puzzle: captioned.puzzle },
): void {
  const kept = bookmark.value;
  const step = JSON.stringify(kept?.game) === JSON.stringify(game) ? kept?.step : 0;
  explaining.start("Working out the path", (signal) =>
    open(signal, captionOf(captioned), game, step),
  );
  show("learn");
}

/** Opens the next example of the picked technique. All but the first are shuffled. */
export function showExample(): void {
  const { technique, shown } = studied.value;
  explaining.start("Opening an example", async (signal) => {
    const example = await exampleOf(technique, shown);
    await loadTechniques();
    const game = gameOf(example, shown > 0 ? Math.random : undefined);
    await open(signal, { title: `Example · ${techniqueTitle(technique)}` }, game);
    if (studied.value.technique === technique) studied.value = { technique, shown: shown + 1 };
  });
}

/** If no lesson is open or on its way, opens the one that was last open, or else an example. */
export function resumeLesson(): void {
  if (lesson.value || explaining.activity.value || explaining.error.value) return;
  const kept = bookmark.value;
  if (!kept) showExample();
  else
    explaining.start("Working out the path", (signal) =>
      open(signal, kept.caption, kept.game, kept.step),
    );
}
