// What the user has given to Solve, and how it is undone and kept. Everything else in the view is
// worked out from this.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { ADDABLE_VARIANTS } from "../engine/page";
import { CAPTION_FIELDS, PROGRESS_FIELDS, Whole } from "../game/schemas";
import { Attachment } from "../shell/attachments";
import { keptPerTab, keptShared } from "../shell/kept";

const MOST_RECENT = 10;

const variant = v.optional(v.picklist(ADDABLE_VARIANTS));

/** Where the puzzles come from: a file, or text, or with neither a blank grid. */
const Source = v.object({
  /** Stays the same while the text is only corrected. */
  id: v.number(),
  file: v.optional(Attachment),
  text: v.string(),
  blankSize: Whole,
  /** The caption of a link. */
  ...CAPTION_FIELDS,
});
export type Source = v.InferOutput<typeof Source>;

/** What the user has changed in one of the source's puzzles. */
const Edit = v.object({
  /** Without the extra rule. */
  puzzle: v.optional(v.string()),
  ...PROGRESS_FIELDS,
  /** The extra rule, which a line of digits cannot state. */
  variant,
  /** The cells that have been compared with the picture. */
  confirmed: v.optional(v.array(Whole)),
});
export type Edit = v.InferOutput<typeof Edit>;

const Work = v.object({
  /** Every change makes a new revision. */
  revision: v.number(),
  /** Milliseconds since 1970. */
  changedAt: Whole,
  source: Source,
  /** Which of the source's puzzles is shown. */
  index: Whole,
  /** By the puzzle's index. */
  edits: v.record(v.string(), Edit),
  /** An extra rule for all of the source's puzzles, in place of their own. */
  variantForAll: variant,
  /** The cell that this revision typed into, if that is what it did. */
  typedCell: v.optional(Whole),
});
export type Work = v.InferOutput<typeof Work>;

const stamp = () => ({ revision: Math.random(), changedAt: Date.now() });

export function newWork(source: Partial<Source> = {}): Work {
  const filled = { id: Math.random(), text: "", blankSize: 9, ...source };
  return { ...stamp(), source: filled, index: 0, edits: {} };
}

export function isBlank({ source, edits }: Work): boolean {
  return !source.file && !source.text.trim() && !Object.values(edits).some((edit) => edit.puzzle);
}

export const work = keptPerTab({ name: "solve", version: 1, schema: Work, initial: newWork() });
export const edit = computed((): Edit => work.value.edits[work.value.index] ?? {});
export const isBeingTyped = computed(() => work.value.typedCell !== undefined);
/** The index of the selected cell. */
export const cursor = signal(work.value.typedCell ?? 0);

/** The last revision of what any tab has had in Solve, the latest first. */
export const recent = keptShared<Work[]>({
  name: "solve-recent",
  version: 1,
  schema: v.array(Work),
  initial: [],
});

export const past = signal<Work[]>([]);
export const future = signal<Work[]>([]);

/**
 * In `recent`, a revision replaces only the one that it was made from. So when two tabs go on from
 * the same work, the list has both results.
 */
function moveTo(next: Work): void {
  const last = work.value;
  const isListed = recent.value.some(({ revision }) => revision === next.revision);
  const replaced = last.source.id === next.source.id && !isListed ? last.revision : undefined;
  const others = recent.value.filter((it) => ![replaced, next.revision].includes(it.revision));
  recent.value = (isBlank(next) ? others : [next, ...others]).slice(0, MOST_RECENT);
  work.value = next;
}

/** Shows other work, as a step that can be undone. */
export function replaceWork(next: Work): void {
  batch(() => {
    past.value = [...past.value, work.value];
    future.value = [];
    moveTo(next);
  });
}

export function revise(changes: Partial<Work>): void {
  replaceWork({ ...work.value, typedCell: undefined, ...changes, ...stamp() });
}

/** Changes the puzzle that is shown. */
export function revisePuzzle(changes: Edit, typedCell?: number): void {
  const { edits, index } = work.value;
  revise({ edits: { ...edits, [index]: { ...edit.value, ...changes } }, typedCell });
}

export function stepThroughHistory(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, work.value];
    moveTo(next);
  });
}
