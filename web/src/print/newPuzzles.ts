// The new puzzles that are printed. They follow from a seed, so they stay the same while the layout
// is changed, and after a reload.

import { LEVEL_NAMES } from "../engine/page";
import { type PuzzleRequest, generateOptions, offered } from "../game/kinds";
import { Whole } from "../game/schemas";
import { makePuzzle } from "../play/games";
import { keptPerTab } from "../shell/kept";
import type { Form } from "./form";

const MIXED_LEVELS = ["easy", "medium", "hard", "expert"] as const;

const freshSeed = () => Math.floor(Math.random() * 2 ** 48);

export const seed = keptPerTab({
  name: "print-seed",
  version: 1,
  schema: Whole,
  initial: freshSeed(),
  // Next week's worksheet should not repeat this one.
  startsAfresh: true,
});

/** The puzzles that the seed has yielded so far, by their options. */
const made = new Map<string, string>();

export function changeSeed(): void {
  made.clear();
  seed.value = freshSeed();
}

/** What to make, the easiest first. `start` is a puzzle's place among those of its level. */
function requestsOf({ count, level, size, variant }: Form): (PuzzleRequest & { start: number })[] {
  const wanted = level === "mixed" ? MIXED_LEVELS : [level];
  const levels = [...new Set(wanted.map((it) => offered({ size, variant, level: it }).level))];
  return levels.flatMap((level, at) => {
    const length = Math.ceil(((count ?? 0) - at) / levels.length);
    return Array.from({ length }, (_, start) => ({ ...offered({ size, variant, level }), start }));
  });
}

export async function newPuzzles(
  signal: AbortSignal,
  form: Form,
  report: (activity: string) => void,
): Promise<string[]> {
  const requests = requestsOf(form);
  const puzzles = [];
  for (const { start, ...request } of requests) {
    // With one seed for all levels, they might share their solutions.
    const ownSeed = seed.value + LEVEL_NAMES.indexOf(request.level);
    const options = { ...generateOptions(request), seed: ownSeed, start };
    const key = JSON.stringify(options);
    report(`Making puzzle ${puzzles.length + 1} of ${requests.length}`);
    const puzzle = made.get(key) ?? (await makePuzzle(signal, options));
    signal.throwIfAborted();
    made.set(key, puzzle);
    puzzles.push(puzzle);
  }
  return puzzles;
}
