import years from "virtual:dailies";
import { longCall } from "./client";
import { notDownloaded } from "./download";
import { type Daily, dayNumber, makeDaily } from "./make-daily";

/** The puzzle of a day. For ten years the build has made it already. */
export async function dailyPuzzle(signal: AbortSignal, day: Date): Promise<Daily> {
  const year = await years[day.getFullYear()]?.().catch(notDownloaded);
  return year?.default[dayNumber(day)] ?? longCall(signal, (engine) => makeDaily(engine, day));
}
