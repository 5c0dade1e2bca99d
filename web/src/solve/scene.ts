// What the board in Solve shows: the puzzle, the player's digits, and what has been found out.

import type { Cell, Game, Verdict } from "ninefold";
import type { Annotation } from "../board/annotation";
import type { Scene } from "../board/scene";
import { setOf } from "../game/digits";
import { blankPosition, fromGame } from "../game/position";
import type { Analysis, Overlays } from "./analysis";

/** The engine's phrase for a rule, such as "the cage of 3 at r1c1 r1c2", names all its cells. */
function cellsOfRules(phrases: readonly string[] | null): Cell[] {
  const names = (phrases ?? []).join(" ").matchAll(/\br(\d+)c(\d+)/g);
  return Array.from(names, ([, row, column]) => ({ row: Number(row), column: Number(column) }));
}

function annotate({ grid }: Analysis, diagnosis: Verdict, shown: Overlays): Annotation | undefined {
  const tinted = (tint: "doubt" | "fault" | "cover", cells: readonly Cell[]) => ({
    tint,
    cells: cells.map(grid.indexOf),
  });
  if (diagnosis.status === "no solution") {
    const faulty = [...cellsOfRules(diagnosis.rules), ...diagnosis.cells];
    return { tints: [tinted("fault", faulty), tinted("doubt", diagnosis.mends ?? [])] };
  }
  if (diagnosis.status === "not unique" && (shown.differences || shown.clues)) {
    const clues = diagnosis.mends?.length ? diagnosis.mends : diagnosis.clues;
    return {
      tints: shown.differences ? [tinted("doubt", diagnosis.cells)] : [],
      highlights: shown.clues ? [{ tone: "place", candidates: clues }] : [],
    };
  }
  if (diagnosis.status === "unique" && shown.spare && diagnosis.spare) {
    const { givens, rules } = diagnosis.spare;
    return { tints: [tinted("cover", cellsOfRules(rules)), tinted("doubt", givens)] };
  }
  return undefined;
}

/** `doubts` are the cells of a picture that are still to be checked. */
export function sceneOf(
  analysis: Analysis,
  game: Game | undefined,
  shown: Overlays,
  doubts: readonly number[],
): Scene {
  const { grid, outcome, diagnosis, candidates, ownMarks } = analysis;
  const position = game ? fromGame(grid, game) : blankPosition(grid);
  const scene: Scene = {
    grid,
    entries: position.entries,
    marks: position.marks.map((set, at) => set || (ownMarks?.[at] ?? 0)),
    clashes: analysis.clashes,
    annotation: diagnosis && annotate(analysis, diagnosis, shown),
  };
  if (shown.solution && outcome?.status === "unique") {
    scene.entries = grid.digitsIn(outcome.solution);
  }
  if (shown.candidates && candidates?.status === "exact") {
    const possible = ({ row, column }: Cell) => candidates.possible[row - 1]?.[column - 1] ?? [];
    scene.entries = undefined;
    scene.marks = grid.cells.map((cell) => setOf(possible(cell)));
  }
  if (doubts.length) {
    scene.annotation = { tints: [{ tint: "doubt", cells: doubts }] };
  } else if (diagnosis?.status === "no solution") {
    // A cell that would mend the puzzle stands out from those that it clashes with.
    const mended = new Set(diagnosis.mends?.map(grid.indexOf));
    scene.clashes = diagnosis.cells.filter((cell) => !mended.has(grid.indexOf(cell)));
  }
  return scene;
}
