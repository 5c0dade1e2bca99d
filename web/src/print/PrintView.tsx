import { Download } from "lucide-preact";
import { LEVEL_CHOICES, SIZE_CHOICES, VARIANT_CHOICES, named } from "../game/kinds";
import { records } from "../solve/state";
import { JobStatus } from "../widgets/JobStatus";
import { Checkbox, FileButton, Pills, Select, TextField } from "../widgets/fields";
import { Preview } from "./Preview";
import { type Plan, fontFile, options, outcome, plan, print, printing } from "./state";

const MAX_PUZZLES = 1000;
const LEVELS = [...LEVEL_CHOICES, named("mixed")];
const PAPERS = ["A4", "Letter", "A5", "6x9in"].map(named);
const PER_PAGE = ([1, 2, 4, 6] as const).map((value) => ({ value, label: String(value) }));
const FORMS = [
  { value: false, label: "Sheets" },
  { value: true, label: "Book" },
];

/** The `value` and `onChange` of a form field that edits one property of a signal's object. */
function bind<T extends object, K extends keyof T>(form: { value: T }, key: K) {
  return {
    value: form.value[key],
    onChange: (value: T[K]) => (form.value = { ...form.value, [key]: value }),
  };
}

function PuzzleFields() {
  const sources: { value: Plan["source"]; label: string }[] = [
    { value: "new", label: "New" },
    { value: "game", label: "My game" },
  ];
  const { length } = records.value;
  if (length) sources.push({ value: "solver", label: `From Solve (${length})` });
  const count = bind(plan, "count");
  return (
    <div class="card">
      <Pills label="Puzzles" choices={sources} {...bind(plan, "source")} />
      {plan.value.source === "new" && (
        <div class="pair">
          <label class="field">
            How many
            <input
              type="number"
              required
              min={1}
              max={MAX_PUZZLES}
              value={count.value || ""}
              onInput={(event) => count.onChange(event.currentTarget.valueAsNumber)}
            />
          </label>
          <Select label="Level" choices={LEVELS} {...bind(plan, "level")} />
          <Select label="Variant" choices={VARIANT_CHOICES} {...bind(plan, "variant")} />
          <Select
            label="Size"
            choices={SIZE_CHOICES}
            disabled={plan.value.variant === "samurai"}
            {...bind(plan, "size")}
          />
        </div>
      )}
    </div>
  );
}

function PageFields() {
  return (
    <div class="card">
      <Pills label="Form" choices={FORMS} {...bind(options, "book")} />
      <div class="pair">
        <Select label="Paper" choices={PAPERS} {...bind(options, "paper")} />
        <Select label="Puzzles on a page" choices={PER_PAGE} {...bind(options, "perPage")} />
        <TextField label="Title" {...bind(options, "title")} />
        <TextField label="Author" {...bind(options, "author")} />
        <Checkbox label="Answers" {...bind(options, "answers")} />
        <Checkbox label="Large print" {...bind(options, "largePrint")} />
        <Checkbox label="Pencil marks" {...bind(options, "marks")} />
        {fontFile.value ? (
          <button type="button" onClick={() => (fontFile.value = undefined)}>
            Usual font
          </button>
        ) : (
          <FileButton label="Other font" onFile={(file) => (fontFile.value = file)} />
        )}
      </div>
    </div>
  );
}

export function PrintView() {
  const submit = (event: Event) => {
    event.preventDefault();
    print();
  };
  return (
    <div class="workspace">
      <div class="headline spread">
        <h1>Print sheets or a book</h1>
      </div>
      <Preview />
      <form class="panel" onSubmit={submit}>
        <PuzzleFields />
        <PageFields />
        <button class="primary">
          <Download />
          Download PDF
        </button>
        <JobStatus job={printing} />
        <div class="live" role="status">
          {outcome.value.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </form>
    </div>
  );
}
