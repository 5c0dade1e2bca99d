// What the daily puzzle is. The page's build runs this too.

import type { Engine } from "ninefold";

export interface Daily {
  puzzle: string;
  /** How long players usually take. */
  minutes?: number;
}

/** The engine itself, or one in a worker. */
type AnyEngine = {
  [Name in "generate" | "rate"]: (
    ...input: Parameters<Engine[Name]>
  ) => ReturnType<Engine[Name]> | Promise<ReturnType<Engine[Name]>>;
};

/** The local date, such as 20260131. It is the seed, so everyone has the same puzzle that day. */
export function dayNumber(date = new Date()): number {
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

export async function makeDaily(engine: AnyEngine, day: Date): Promise<Daily> {
  const options = { seed: dayNumber(day), level: "medium", symmetry: "rotate180" } as const;
  const [made] = (await engine.generate(options)).puzzles;
  if (!made) throw new Error("the puzzle of the day could not be made");
  const rating = await engine.rate(made.puzzle, { minutes: true });
  return { puzzle: made.puzzle, minutes: rating.status === "rated" ? rating.minutes : undefined };
}
