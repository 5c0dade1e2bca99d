// Works out how each cell looks, once, for both the picture and the screen reader.

import type { Candidate, Cell } from "ninefold";
import { type DigitSet, digitsOf, only } from "../game/digits";
import type { Grid } from "../game/grid";
import type { Annotation, Tint, Tone, Truth } from "./annotation";

export interface Scene {
  grid: Grid;
  entries?: readonly number[];
  marks?: readonly DigitSet[];
  selected?: number;
  clashes?: readonly Cell[];
  annotation?: Annotation;
}

export interface MarkAppearance {
  digit: number;
  tone?: Tone | "alike";
  truth?: Truth;
  isStart?: boolean;
}

export interface CellAppearance extends Cell {
  /** 0 for none. */
  digit: number;
  isGiven: boolean;
  clashes: boolean;
  background: Tint | "peer" | "alike" | "selected" | undefined;
  marks: MarkAppearance[];
}

export function cellAppearances(scene: Scene): CellAppearance[] {
  const { grid, entries = [], marks = [], selected = -1, annotation = {} } = scene;
  const digitAt = (index: number) => grid.given(index) || (entries[index] ?? 0);
  const clashing = new Set(scene.clashes?.map(grid.indexOf));
  const tints = new Map(annotation.tints?.flatMap((it) => it.cells.map((at) => [at, it.tint])));
  const looks = grid.cells.map(() => new Map<number, Partial<MarkAppearance>>());
  const dress = (candidate: Candidate, look: Partial<MarkAppearance>) => {
    const ofCell = looks[grid.indexOf(candidate)];
    ofCell?.set(candidate.digit, { ...ofCell.get(candidate.digit), ...look });
  };
  for (const { tone, candidates } of annotation.highlights ?? []) {
    for (const it of candidates) dress(it, { tone });
  }
  for (const { candidate, truth } of annotation.truths ?? []) dress(candidate, { truth });
  for (const it of annotation.starts ?? []) dress(it, { isStart: true });
  // While an annotation is shown, the selection is not coloured, so that the two cannot be
  // confused.
  const focus = scene.annotation ? -1 : selected;
  const peers = new Set(grid.peers(focus));
  const highlightedDigit = annotation.digit ?? digitAt(focus);

  const background = (index: number): CellAppearance["background"] => {
    if (index === focus) return "selected";
    if (clashing.has(index)) return "fault";
    if (highlightedDigit && digitAt(index) === highlightedDigit) return "alike";
    // A filled cell has no marks to colour, yet it can be a corner of an avoidable rectangle.
    if (looks[index]?.get(digitAt(index))?.tone === "pattern") return "alike";
    return tints.get(index) ?? (peers.has(index) ? "peer" : undefined);
  };

  return grid.cells.map(({ row, column, given }, index) => {
    const toned = looks[index] ?? new Map<number, Partial<MarkAppearance>>();
    const shown = [...toned.keys()].reduce((set, digit) => set | only(digit), marks[index] ?? 0);
    return {
      row,
      column,
      digit: digitAt(index),
      isGiven: given > 0,
      clashes: clashing.has(index),
      background: background(index),
      marks: digitsOf(digitAt(index) ? 0 : shown).map((digit) => ({
        digit,
        tone: digit === highlightedDigit ? "alike" : undefined,
        ...toned.get(digit),
      })),
    };
  });
}
