// Parts that several stored forms share.

import * as v from "valibot";

export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const text = v.optional(v.string());
export const CAPTION_FIELDS = { title: text, author: text, rules: text };

const cell = { row: Whole, column: Whole };
export const Candidates = v.array(v.object({ ...cell, digit: Whole }));

/** What a player has written, in the form that the engine takes. */
export const PROGRESS_FIELDS = {
  entries: v.optional(Candidates),
  marks: v.optional(v.array(v.object({ ...cell, digits: v.array(Whole) }))),
};
