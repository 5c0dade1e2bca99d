// The choices that the page offers for new puzzles.

import type { GenerateOptions, Level, Variant } from "ninefold";
import { capitalised } from "../wording";

export interface Order {
  level: Level;
  size: number;
  variant: Variant | "classic";
}

export const USUAL_ORDER: Order = { level: "medium", size: 9, variant: "classic" };

const LEVELS: Level[] = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
const VARIANTS: Order["variant"][] = [
  "classic",
  "killer",
  "jigsaw",
  "x",
  "windoku",
  "anti-knight",
  "anti-king",
  "disjoint",
  "samurai",
];

export const named = <T extends string>(value: T) => ({ value, label: capitalised(value) });

export const LEVEL_CHOICES = LEVELS.map(named);
export const VARIANT_CHOICES = VARIANTS.map(named);
export const SIZE_CHOICES = [4, 6, 8, 9, 12, 16, 25].map((size) => ({
  value: size,
  label: `${size}×${size}`,
}));

export function generateOptions({ level, size, variant }: Order): GenerateOptions {
  if (variant === "classic") return { level, size, symmetry: size === 9 ? "rotate180" : "none" };
  return { level, size: variant === "samurai" ? undefined : size, variant };
}

export function orderTitle({ level, size, variant }: Order): string {
  const dimensions = size === 9 || variant === "samurai" ? [] : [`${size}×${size}`];
  return [capitalised(level), ...dimensions, capitalised(variant)].join(" · ");
}
