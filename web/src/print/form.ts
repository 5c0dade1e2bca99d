// The form of the Print view, and the printer's options that it stands for.

import * as v from "valibot";
import type { PrintOptions } from "ninefold/print";
import { LANGUAGE_NAMES, LEVEL_NAMES } from "../engine/page";
import { DEFAULT_REQUEST, KINDS } from "../game/kinds";
import { Attachment } from "../shell/attachments";
import { keptPerTab } from "../shell/kept";

export const MOST_PUZZLES = 1000;
export const PAPERS = ["A4", "Letter", "A5", "6x9in", "8x10in"] as const;
export const PER_PAGE = [1, 2, 4, 6, 8, 9, 12] as const;

const Form = v.object({
  source: v.picklist(["new", "game", "solver"]),
  /** A number that is being typed may be out of range, or null. */
  count: v.nullable(v.number()),
  level: v.picklist([...LEVEL_NAMES, "mixed"]),
  size: v.number(),
  variant: v.picklist(KINDS),
  drafts: v.boolean(),

  book: v.boolean(),
  paper: v.picklist(PAPERS),
  perPage: v.picklist(PER_PAGE),
  title: v.string(),
  subtitle: v.string(),
  author: v.string(),
  firstNumber: v.nullable(v.number()),
  answers: v.boolean(),
  howToPlay: v.boolean(),
  keepOrder: v.boolean(),

  symbols: v.picklist(["digits", "letters", "own"]),
  ownSymbols: v.string(),
  nameLine: v.boolean(),
  largePrint: v.boolean(),
  marks: v.boolean(),

  language: v.picklist(LANGUAGE_NAMES),
  font: v.optional(Attachment),
});
export type Form = v.InferOutput<typeof Form>;

export const DEFAULT_FORM: Form = {
  ...DEFAULT_REQUEST,
  source: "new",
  count: 4,
  drafts: false,
  book: false,
  paper: "A4",
  perPage: 4,
  title: "",
  subtitle: "",
  author: "",
  firstNumber: 1,
  answers: true,
  howToPlay: true,
  keepOrder: false,
  symbols: "digits",
  ownSymbols: "",
  nameLine: false,
  largePrint: false,
  marks: false,
  language: "en",
};

export const form = keptPerTab({ name: "print", version: 1, schema: Form, initial: DEFAULT_FORM });

export function changeForm(changes: Partial<Form>): void {
  form.value = { ...form.value, ...changes };
}

/** The `value` and `onChange` of the field that edits one property of the form. */
export function bind<Key extends keyof Form>(key: Key) {
  return { value: form.value[key], onChange: (value: Form[Key]) => changeForm({ [key]: value }) };
}

/** The languages whose script the built-in font lacks. */
const NEEDS_FONT: Partial<Record<Form["language"], string>> = {
  ja: "Japanese needs a font of your own, such as Noto Sans JP",
  ko: "Korean needs a font of your own, such as Noto Sans KR",
  zh: "Chinese needs a font of your own, such as Noto Sans SC",
};

/** What must be put right before anything is made. */
export function faultOf({ source, count, language, font }: Form): string | undefined {
  const isCount = count && Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES;
  if (source === "new" && !isCount) return "ask for 1 to 1,000 puzzles";
  return font ? undefined : NEEDS_FONT[language];
}

export function printOptions(form: Form): PrintOptions {
  const { book, paper, perPage, title, subtitle, author, answers, largePrint, marks } = form;
  const alphabets = { digits: "", letters: "letters", own: form.ownSymbols.trim() };
  return {
    ...{ book, paper, perPage, title, subtitle, author, answers, largePrint, marks },
    ...(book
      ? { howToPlay: form.howToPlay, keepOrder: form.keepOrder }
      : { nameLine: form.nameLine }),
    firstNumber: form.firstNumber ?? undefined,
    alphabet: alphabets[form.symbols] || undefined,
    language: form.language,
    drafts: form.source === "solver" && form.drafts,
    // The page makes and rates its puzzles in this edition.
    edition: 2,
  };
}
