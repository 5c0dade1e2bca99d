// The tints, highlights and arrows that are drawn over a position to show a step or a mistake.

import type { Candidate, Hint, Link, Step } from "ninefold";
import type { Grid } from "../game/grid";

export type Tint = "house" | "cover" | "fault" | "doubt";
export type Tone = "pattern" | "extra" | "remove" | "place" | `group-${number}`;

export interface Annotation {
  /** Cells to tint. Later ones cover earlier ones. */
  tints?: { tint: Tint; cells: readonly number[] }[];
  /** Candidates to colour. Later ones cover earlier ones. */
  highlights?: { tone: Tone; candidates: readonly Candidate[] }[];
  links?: Link[];
  /** A digit to pick out across the grid. */
  digit?: number;
}

const GROUP_TONES = 4;

export function annotateStep(grid: Grid, step: Step): Annotation {
  const groups = (step.groups ?? []).map((candidates, at) => ({
    tone: `group-${at % GROUP_TONES}` as Tone,
    candidates,
  }));
  const linked = (step.links ?? []).flatMap((link) => [...link.from, ...link.to]);
  return {
    tints: [
      { tint: "cover", cells: (step.covers ?? []).flatMap(grid.cellsOf) },
      { tint: "house", cells: (step.houses ?? []).flatMap(grid.cellsOf) },
    ],
    highlights: [
      { tone: "pattern", candidates: [...linked, ...(step.pattern ?? [])] },
      ...groups,
      { tone: "extra", candidates: step.extras ?? [] },
      { tone: "remove", candidates: step.eliminations },
      { tone: "place", candidates: step.placements },
    ],
    links: step.links,
  };
}

export function annotateHint(grid: Grid, hint: Hint): Annotation {
  const [step] = hint.steps;
  if (step && step.placements.length + step.eliminations.length > 0)
    return annotateStep(grid, step);
  const { row, column, digit, kind } = hint.mistake ?? {};
  if (row && column && digit) {
    const restored = kind === "missing mark" ? [{ row, column, digit }] : [];
    return {
      tints: [{ tint: "fault", cells: [grid.indexOf({ row, column })] }],
      highlights: [{ tone: "extra", candidates: restored }],
    };
  }
  return {
    tints: [{ tint: "house", cells: hint.look.houses.flatMap(grid.cellsOf) }],
    digit: hint.look.digit ?? undefined,
  };
}
