// The choices that the page offers for new puzzles.

import type { GenerateOptions, Level } from "ninefold";
import { type GENERATED_VARIANTS, LEVEL_NAMES } from "../engine/page";
import { capitalised } from "../wording";

export type Kind = (typeof GENERATED_VARIANTS)[number] | "classic";

export interface PuzzleRequest {
  level: Level;
  size: number;
  variant: Kind;
}

export const DEFAULT_REQUEST: PuzzleRequest = { level: "medium", size: 9, variant: "classic" };

interface Offer {
  label: string;
  /** The rule in a few words, for someone who is choosing. */
  summary: string;
  /** The levels of each size. */
  levels: Record<number, readonly Level[]>;
}

const upTo = (hardest: Level) => LEVEL_NAMES.slice(0, LEVEL_NAMES.indexOf(hardest) + 1);
const ALL = LEVEL_NAMES;
const NOT_EXPERT = ALL.filter((level) => level !== "expert");
const PLAIN = { 4: upTo("beginner"), 6: ALL, 8: ALL, 9: ALL, 12: ALL, 16: ALL };
const WITH_CLUES = { 4: upTo("easy"), 6: ALL, 8: ALL, 9: ALL };

/**
 * The best-known kinds come first. Each has the sizes and levels that the command makes in about a
 * second or less. The engine cannot be asked for these, since it accepts some requests that take
 * hours.
 */
const OFFERS: Record<Kind, Offer> = {
  classic: {
    label: "Classic",
    summary: "Each row, column and box holds every digit once.",
    levels: { ...PLAIN, 25: ALL },
  },
  killer: {
    label: "Killer",
    summary: "The digits in a cage differ, and add up to its number.",
    levels: { ...WITH_CLUES, 6: upTo("hard"), 12: ALL, 16: upTo("hard"), 25: upTo("easy") },
  },
  jigsaw: {
    label: "Jigsaw",
    summary: "Irregular regions take the place of the boxes.",
    levels: { ...PLAIN, 4: upTo("easy") },
  },
  x: {
    label: "Diagonal",
    summary: "Both long diagonals also hold every digit once.",
    levels: { ...PLAIN, 25: upTo("hard") },
  },
  windoku: {
    label: "Windoku",
    summary: "Each shaded window also holds every digit once.",
    levels: { 4: upTo("beginner"), 9: ALL },
  },
  samurai: {
    label: "Samurai",
    summary: "Five grids overlap at their corner boxes.",
    levels: { 9: ALL },
  },
  thermo: {
    label: "Thermometers",
    summary: "Digits rise along a thermometer, from its bulb.",
    levels: WITH_CLUES,
  },
  arrow: {
    label: "Arrows",
    summary: "The digits along an arrow add up to the one in its circle.",
    levels: WITH_CLUES,
  },
  kropki: {
    label: "Kropki dots",
    summary: "A white dot joins consecutive digits, and a black dot a digit and its double.",
    levels: WITH_CLUES,
  },
  "greater-than": {
    label: "Greater than",
    summary: "A sign between two cells points to the lower digit.",
    levels: WITH_CLUES,
  },
  "odd-even": {
    label: "Odd and even",
    summary: "A circle holds an odd digit, and a square an even one.",
    levels: WITH_CLUES,
  },
  xv: {
    label: "XV",
    summary: "The digits beside an X add up to 10, and those beside a V to 5.",
    levels: { 6: ALL, 8: ALL, 9: ALL },
  },
  sandwich: {
    label: "Sandwich",
    summary: "A number outside is the sum of the digits between its line’s lowest and highest.",
    levels: { ...WITH_CLUES, 8: NOT_EXPERT, 9: NOT_EXPERT },
  },
  "little-killer": {
    label: "Little killer",
    summary: "A number outside is the sum of the diagonal that it points along.",
    levels: { ...WITH_CLUES, 9: NOT_EXPERT },
  },
  whispers: {
    label: "German whispers",
    summary: "Neighbours on a line are far apart: by 5 or more in a 9×9 grid.",
    levels: { ...WITH_CLUES, 9: NOT_EXPERT },
  },
  renban: {
    label: "Renban",
    summary: "A line holds consecutive digits, in any order.",
    levels: { ...WITH_CLUES, 8: NOT_EXPERT, 9: NOT_EXPERT },
  },
  "anti-knight": {
    label: "Anti-knight",
    summary: "Cells that are a knight’s move apart differ.",
    levels: { ...PLAIN, 6: upTo("hard") },
  },
  "anti-king": {
    label: "Anti-king",
    summary: "Cells that touch at a corner differ.",
    levels: { 6: ALL, 8: ALL, 9: ALL, 12: ALL, 16: ALL },
  },
  disjoint: {
    label: "Disjoint groups",
    summary: "Cells that have the same place in their boxes differ.",
    levels: PLAIN,
  },
};

export const named = <T extends string>(value: T) => ({ value, label: capitalised(value) });
const sized = (size: number) => ({ value: size, label: `${size}×${size}` });
const sizesOf = (variant: Kind) => Object.keys(OFFERS[variant].levels).map(Number);
const levelsOf = (variant: Kind, size: number) => OFFERS[variant].levels[size] ?? [];

export const KINDS = Object.keys(OFFERS) as Kind[];
export const VARIANT_CHOICES = KINDS.map((value) => ({ value, label: OFFERS[value].label }));
export const sizeChoices = (variant: Kind) => sizesOf(variant).map(sized);
export const levelChoices = (variant: Kind, size: number) => levelsOf(variant, size).map(named);
export const summaryOf = (variant: Kind) => OFFERS[variant].summary;
export const SIZE_CHOICES = sizeChoices("classic");

/** The request itself if it is offered. Otherwise its size becomes 9, or its level drops. */
export function offered({ variant, size: wanted, level: hardest }: PuzzleRequest): PuzzleRequest {
  const size = sizesOf(variant).includes(wanted) ? wanted : 9;
  const level = upTo(hardest).findLast((it) => levelsOf(variant, size).includes(it));
  return { variant, size, level: level ?? "beginner" };
}

export function generateOptions({ level, size, variant }: PuzzleRequest): GenerateOptions {
  const options = { level, edition: 2 } as const;
  if (variant === "samurai") return { ...options, variant };
  if (variant !== "classic") return { ...options, size, variant };
  return { ...options, size, symmetry: size === 9 ? "rotate180" : "none" };
}

export function requestTitle({ level, size, variant }: PuzzleRequest): string {
  const dimensions = size === 9 || variant === "samurai" ? [] : [sized(size).label];
  return [capitalised(level), ...dimensions, OFFERS[variant].label].join(" · ");
}
