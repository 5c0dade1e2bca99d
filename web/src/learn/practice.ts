// Starts games at a point where one technique is the next step.

import { longCall } from "../engine/client";
import { Job } from "../engine/job";
import { TEACHING, loadTechniques, techniqueTitle } from "../engine/techniques";
import { setOf, upTo } from "../game/digits";
import type { Grid } from "../game/grid";
import { loadGrid } from "../game/loadGrid";
import { type Position, blankPosition } from "../game/position";
import { startGame } from "../play/games";
import { show, view } from "../shell/views";
import { gameOf } from "./example";
import type { Work } from "./judge";
import { positionsAlong } from "./lesson";
import { exampleOf } from "./library";

export const preparing = new Job();

/** Goes round a technique's examples, from a different one on each visit. */
let turn = Math.floor(Math.random() * 1000);

/** The position that shows just these marks, whether or not they are the automatic ones. */
export function positionOf(grid: Grid, { entries, marks }: Work): Position {
  const all = setOf(upTo(grid.layout.size));
  const struck = marks.map((set) => set && all & ~set);
  return { ...blankPosition(grid), entries: [...entries], marks: [...marks], struck };
}

export function practise(technique: string): void {
  preparing.start("Opening a puzzle", async (signal) => {
    const game = gameOf(await exampleOf(technique, turn++), Math.random);
    const grid = await loadGrid(game.puzzle);
    const [{ entries, marks } = blankPosition(grid)] = await positionsAlong(grid, game, []);
    const hint = await longCall(signal, (engine) => engine.hint(game, TEACHING));
    const { placements = [], eliminations = [] } = hint.steps[0] ?? {};
    await loadTechniques();
    const title = `Practice · ${techniqueTitle(technique)}`;
    await startGame(signal, { puzzle: game.puzzle, title }, () => ({
      position: positionOf(grid, { entries, marks }),
      title,
      autoMarks: true,
      practice: { technique, placements, eliminations, start: { entries, marks } },
    }));
    // The learner may have gone to another view meanwhile.
    if (view.value === "learn") show("play");
  });
}
