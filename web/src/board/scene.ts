// Works out how each cell looks, once, for both the picture and the screen reader.

import type { Cell } from "ninefold";
import { type DigitSet, digitsOf, only } from "../game/digits";
import type { Grid } from "../game/grid";
import type { Annotation, Tone, Wash } from "./annotation";

export interface Scene {
  grid: Grid;
  entries?: readonly number[];
  marks?: readonly DigitSet[];
  selected?: number;
  clashes?: readonly Cell[];
  annotation?: Annotation;
}

export interface CellLook extends Cell {
  /** 0 for none. */
  digit: number;
  isGiven: boolean;
  clashes: boolean;
  ground: Wash | "peer" | "alike" | "selected" | undefined;
  marks: { digit: number; tone: Tone | "alike" | undefined }[];
}

export function cellLooks(scene: Scene): CellLook[] {
  const { grid, entries = [], marks = [], selected = -1, annotation = {} } = scene;
  const digitAt = (index: number) => grid.given(index) || (entries[index] ?? 0);
  const clashing = new Set(scene.clashes?.map(grid.indexOf));
  const washes = new Map(annotation.washes?.flatMap((it) => it.cells.map((at) => [at, it.wash])));
  const tones = grid.cells.map(() => new Map<number, Tone>());
  for (const { tone, candidates } of annotation.chips ?? []) {
    for (const it of candidates) tones[grid.indexOf(it)]?.set(it.digit, tone);
  }
  // An annotation has the colours to itself.
  const focus = scene.annotation ? -1 : selected;
  const [peers, alike] = [new Set(grid.peers(focus)), annotation.digit ?? digitAt(focus)];

  const ground = (index: number): CellLook["ground"] => {
    if (index === focus) return "selected";
    if (clashing.has(index)) return "fault";
    if (alike && digitAt(index) === alike) return "alike";
    return washes.get(index) ?? (peers.has(index) ? "peer" : undefined);
  };

  return grid.cells.map(({ row, column, given }, index) => {
    const toned = tones[index] ?? new Map<number, Tone>();
    const shown = [...toned.keys()].reduce((set, digit) => set | only(digit), marks[index] ?? 0);
    return {
      row,
      column,
      digit: digitAt(index),
      isGiven: given > 0,
      clashes: clashing.has(index),
      ground: ground(index),
      marks: digitsOf(digitAt(index) ? 0 : shown).map((digit) => ({
        digit,
        tone: toned.get(digit) ?? (digit === alike ? "alike" : undefined),
      })),
    };
  });
}
