// How the pages look. What most people leave alone is folded away.

import { Type } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "../engine/page";
import { Checkbox, FileButton, NumberField, Pills, Select, TextField } from "../widgets/fields";
import { DEFAULT_FORM, type Form, PAPERS, PER_PAGE, bind, changeForm, form } from "./form";
import { chooseFont } from "./state";

const FORMS = [
  { value: false, label: "Sheets" },
  { value: true, label: "Book" },
];
const PAPER_CHOICES = PAPERS.map((value) => ({
  value,
  label: value.replace(/x(\d+)in/, " × $1 in"),
}));
const PER_PAGE_CHOICES = PER_PAGE.map((value) => ({ value, label: String(value) }));
const SYMBOLS = [
  { value: "digits", label: "Digits" },
  { value: "letters", label: "Letters" },
  { value: "own", label: "My own" },
] as const;
const LANGUAGES = LANGUAGE_NAMES.map((value) => ({
  value,
  label: new Intl.DisplayNames("en", { type: "language" }).of(value) ?? value,
}));

interface FoldProps {
  title: string;
  /** The fields in it. It opens when one of them is in use, so that no choice is hidden. */
  holds: (keyof Form)[];
  children: ComponentChildren;
}

function Fold({ title, holds, children }: FoldProps) {
  const isUsed = holds.some((key) => form.value[key] !== DEFAULT_FORM[key]);
  const [isOpen, setOpen] = useState(isUsed);
  useEffect(() => {
    if (isUsed) setOpen(true);
  }, [isUsed]);
  return (
    <details
      class="card fold"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      <div tabIndex={-1}>{children}</div>
    </details>
  );
}

function ClassFields() {
  const { book, symbols } = form.value;
  return (
    <Fold
      title="For a class, or large print"
      holds={["symbols", "nameLine", "marks", "largePrint"]}
    >
      <Pills label="Symbols" choices={SYMBOLS} {...bind("symbols")} />
      {symbols === "own" && (
        <TextField
          label="One symbol for each digit"
          placeholder="WORD, or do,re,mi,fa"
          {...bind("ownSymbols")}
        />
      )}
      <div>
        {!book && <Checkbox label="Lines for a name and a date" {...bind("nameLine")} />}
        <Checkbox label="Pencil marks" {...bind("marks")} />
        <Checkbox label="Large print" {...bind("largePrint")} />
      </div>
    </Fold>
  );
}

function LanguageFields() {
  const { language, font } = form.value;
  return (
    <Fold title="Language and font" holds={["language", "font"]}>
      <Select label="Language" choices={LANGUAGES} {...bind("language")} />
      <p class="muted">
        {font
          ? `The font is ${font.name}.`
          : "Chinese, Japanese, Korean and symbols such as ★ need a font of your own. Choose or drop a .ttf, .otf or .ttc file."}
        {language !== "en" && " The wording is model-translated."}
      </p>
      <div class="choices">
        <FileButton
          label="Choose a font"
          icon={Type}
          accept=".ttf,.otf,.ttc"
          onFile={(file) => void chooseFont(file)}
        />
        {font && (
          <button type="button" onClick={() => changeForm({ font: undefined })}>
            Usual font
          </button>
        )}
      </div>
    </Fold>
  );
}

function PublishingFields() {
  const holds: FoldProps["holds"] = ["subtitle", "author", "firstNumber", "howToPlay", "keepOrder"];
  return (
    <Fold title="Author and numbering" holds={holds}>
      <TextField label="Subtitle" {...bind("subtitle")} />
      <div class="fields">
        <TextField label="Author" {...bind("author")} />
        <NumberField label="First number" min={0} max={1_000_000_000} {...bind("firstNumber")} />
      </div>
      {form.value.book && (
        <div>
          <Checkbox label="A page on how to play" {...bind("howToPlay")} />
          <Checkbox label="Keep the puzzles’ order" {...bind("keepOrder")} />
        </div>
      )}
    </Fold>
  );
}

export function PageFields() {
  return (
    <>
      <div class="card">
        <Pills label="Form" choices={FORMS} {...bind("book")} />
        <div class="fields">
          <Select label="Paper" choices={PAPER_CHOICES} {...bind("paper")} />
          <Select label="Puzzles on a page" choices={PER_PAGE_CHOICES} {...bind("perPage")} />
          <TextField label="Title" {...bind("title")} />
          <Checkbox label="Answers" {...bind("answers")} />
        </div>
      </div>
      <ClassFields />
      <LanguageFields />
      <PublishingFields />
    </>
  );
}
