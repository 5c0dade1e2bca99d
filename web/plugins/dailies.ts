// Makes the daily puzzles ahead of time, so that a first visit need not download the generator.
// `virtual:dailies` has a loader for each year.

import { load } from "ninefold";
import type { Plugin } from "vite";
import { type Daily, dayNumber, makeDaily } from "../src/engine/make-daily.ts";

const NAME = "virtual:dailies";
const YEARS = Array.from({ length: 10 }, (_, index) => 2026 + index);

async function puzzlesOf(year: number): Promise<Record<number, Daily>> {
  const engine = await load();
  const puzzles: Record<number, Daily> = {};
  for (const day = new Date(year, 0); day.getFullYear() === year; day.setDate(day.getDate() + 1)) {
    puzzles[dayNumber(day)] = await makeDaily(engine, day);
  }
  return puzzles;
}

export const dailies: Plugin = {
  name: "dailies",
  resolveId: (id) => (id.startsWith(NAME) ? `\0${id}` : undefined),
  async load(id) {
    if (!id.startsWith(`\0${NAME}`)) return undefined;
    const [, year] = id.split("-");
    if (year) return `export default ${JSON.stringify(await puzzlesOf(Number(year)))};`;
    const loaders = YEARS.map((year) => `${year}: () => import("${NAME}-${year}")`);
    return `export default { ${loaders.join(", ")} };`;
  },
};
