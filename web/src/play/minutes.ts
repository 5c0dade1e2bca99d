// How long players usually take over a puzzle.

import { longCall } from "../engine/client";
import { isClassicLine } from "../engine/page";
import { counted } from "../wording";

/** Rating the very hardest puzzles takes long, and the estimate is not worth a wait. */
const RATING_LIMIT_MS = 5000;

/** Only classic puzzles have an estimate. Asking for one loads the whole engine. */
export async function usualMinutes(
  signal: AbortSignal,
  puzzle: string,
): Promise<number | undefined> {
  if (!isClassicLine(puzzle)) return undefined;
  const options = { minutes: true, timeoutMs: RATING_LIMIT_MS };
  const rating = await longCall(signal, (engine) => engine.rate(puzzle, options));
  return rating.status === "rated" ? rating.minutes : undefined;
}

export const wholeMinutes = (minutes: number): number => Math.max(1, Math.round(minutes));

/** Half of the estimates are out by more than this factor, so a smaller difference means nothing. */
const ROUGHNESS = 1.16;

export function comparison(seconds: number, minutes: number): string {
  const usual = `Players usually take about ${counted(wholeMinutes(minutes), "minute")}`;
  const ratio = seconds / 60 / minutes;
  if (ratio < 1 / ROUGHNESS) return `${usual}, so you were quicker.`;
  return ratio > ROUGHNESS ? `${usual}, so you took longer.` : `${usual}, as you did.`;
}
