// The tints, highlights and arrows that are drawn over a position to show a step or a mistake.

import type { Candidate, Hint, Link, Step } from "ninefold";
import type { Grid } from "../game/grid";
import { isColouring } from "./statements";

export type Tint = "house" | "cover" | "fault" | "doubt" | "current";
export type Tone = "pattern" | "extra" | "remove" | "place" | "ahead" | `group-${number}`;
/** What a chain makes of a candidate. */
export type Truth = "true" | "false" | "both";

export interface DrawnLink extends Link {
  /** Where it is as a chain is followed. One that is ahead has room kept for it, but is not drawn. */
  progress?: "behind" | "current" | "ahead";
}

export interface Annotation {
  /** Cells to tint. Later ones cover earlier ones. */
  tints?: { tint: Tint; cells: readonly number[] }[];
  /** Cells to draw a line around, such as those of a clue. */
  outlines?: { tone: Tone | "clue"; cells: readonly number[] }[];
  /** Candidates to colour. Later ones cover earlier ones. */
  highlights?: { tone: Tone; candidates: readonly Candidate[] }[];
  truths?: { candidate: Candidate; truth: Truth }[];
  /** The candidates that a chain starts from. */
  starts?: Candidate[];
  links?: DrawnLink[];
  /** Whether the links lead from one end to the other, and so have arrowheads. */
  isDirected?: boolean;
  /** A digit to pick out across the grid. */
  digit?: number;
}

const GROUP_TONES = 4;

export function outcomeOf(step: Step): NonNullable<Annotation["highlights"]> {
  return [
    { tone: "remove", candidates: step.eliminations },
    { tone: "place", candidates: step.placements },
  ];
}

/** A step's pattern. `Walk` adds the course of a chain. */
export function annotateStep(grid: Grid, step: Step): Annotation {
  const groups = (step.groups ?? []).map((candidates, at) => ({
    tone: `group-${at % GROUP_TONES}` as Tone,
    candidates,
  }));
  const sets = isColouring(step) ? [] : groups;
  const linked = (step.links ?? []).flatMap((link) => [...link.from, ...link.to]);
  // A chain's almost locked sets are only outlined. Their houses and candidates would drown it.
  const isChainOfSets = sets.length > 0 && (step.links ?? []).some((link) => !link.strong);
  const houses = isChainOfSets ? [] : (step.houses ?? []);
  const pattern = [
    { tone: "pattern" as const, candidates: [...linked, ...(step.pattern ?? [])] },
    ...groups,
  ];
  return {
    tints: [
      { tint: "cover", cells: (step.covers ?? []).flatMap(grid.cellsOf) },
      { tint: "house", cells: houses.flatMap(grid.cellsOf) },
    ],
    outlines: [
      ...sets.map(({ tone, candidates }) => ({ tone, cells: candidates.map(grid.indexOf) })),
      ...(step.clues ?? []).map((it) => ({ tone: "clue" as const, cells: it.map(grid.indexOf) })),
    ],
    highlights: [
      ...(isChainOfSets ? [] : pattern),
      { tone: "extra", candidates: step.extras ?? [] },
      ...outcomeOf(step),
    ],
    links: step.links,
  };
}

/** A hint that shows no step: a mistake, or where to look. */
export function annotateHint(grid: Grid, hint: Hint): Annotation {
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
