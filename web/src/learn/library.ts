// The table of examples, which is fetched when it is first used.

import { signal } from "@preact/signals";
import { notDownloaded } from "../engine/download";
import type { Example } from "./example";

/** By technique. Learn offers just the techniques that are here. */
export const examples = signal<Partial<Record<string, Example[]>>>({});

export async function loadExamples(): Promise<void> {
  examples.value = (await import("./examples.json").catch(notDownloaded)).default;
}

/** The example that comes `turn`th, going round. */
export async function exampleOf(technique: string, turn: number): Promise<Example> {
  await loadExamples();
  const all = examples.value[technique] ?? [];
  const example = all[turn % all.length];
  if (!example) throw new Error("there is no example of this technique");
  return example;
}
