// The choices that the page offers for new puzzles.

import type { GenerateOptions, Level, Variant } from "ninefold";
import { GENERATED_VARIANTS, LEVEL_NAMES } from "../engine/page";
import { capitalised } from "../wording";

export interface PuzzleRequest {
  level: Level;
  size: number;
  variant: Variant | "classic";
}

export const DEFAULT_REQUEST: PuzzleRequest = { level: "medium", size: 9, variant: "classic" };

// The best-known variants come first.
const VARIANTS = [...new Set(["classic", "killer", "jigsaw", ...GENERATED_VARIANTS] as const)];

export const named = <T extends string>(value: T) => ({ value, label: capitalised(value) });

export const LEVEL_CHOICES = LEVEL_NAMES.map(named);
export const VARIANT_CHOICES = VARIANTS.map(named);
export const SIZE_CHOICES = [4, 6, 8, 9, 12, 16, 25].map((size) => ({
  value: size,
  label: `${size}×${size}`,
}));

export function generateOptions({ level, size, variant }: PuzzleRequest): GenerateOptions {
  if (variant === "classic") return { level, size, symmetry: size === 9 ? "rotate180" : "none" };
  return { level, size: variant === "samurai" ? undefined : size, variant };
}

export function requestTitle({ level, size, variant }: PuzzleRequest): string {
  const dimensions = size === 9 || variant === "samurai" ? [] : [`${size}×${size}`];
  return [capitalised(level), ...dimensions, capitalised(variant)].join(" · ");
}
