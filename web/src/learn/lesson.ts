// A puzzle's whole path, with the position before each step.

import { signal } from "@preact/signals";
import type { Explanation, Game } from "ninefold";
import { glance, search } from "../engine/client";
import { Job } from "../engine/job";
import { loadTechniques } from "../engine/techniques";
import type { CaptionedPuzzle } from "../game/caption";
import { setOf } from "../game/digits";
import { Grid } from "../game/grid";
import { type Position, fromGame, withStep } from "../game/position";
import { show } from "../shell/views";

export interface Lesson {
  card: CaptionedPuzzle;
  grid: Grid;
  path: Explanation;
  /** One more than there are steps. */
  positions: Position[];
}

export const lesson = signal<Lesson | undefined>(undefined);
export const stepIndex = signal(0);
export const explaining = new Job();

export async function prepareLesson(
  signal: AbortSignal,
  card: CaptionedPuzzle,
  game: Game = { puzzle: card.puzzle },
): Promise<Lesson> {
  const grid = new Grid(await glance((engine) => engine.layout(card.puzzle)));
  const { candidates } = await glance((engine) => engine.inspect(game));
  await loadTechniques();
  const path = await search(signal, (engine) => engine.explain(game));
  let position = { ...fromGame(grid, game), marks: candidates.map(setOf) };
  const positions = [
    position,
    ...path.steps.map((step) => (position = withStep(grid, position, step))),
  ];
  return { card, grid, path, positions };
}

export function openLesson(next: Lesson, at = 0): void {
  lesson.value = next;
  stepIndex.value = at;
}

/** Explains a puzzle from its givens, or from where `game` stands. */
export function explain(card: CaptionedPuzzle, game?: Game): void {
  explaining.start("Working out the path", async (signal) => {
    openLesson(await prepareLesson(signal, card, game));
  });
  show("learn");
}
