import { Shuffle } from "lucide-preact";
import { VARIANT_CHOICES, levelChoices, named, offered, sizeChoices } from "../game/kinds";
import { reading } from "../solve/puzzles";
import { isBlank, work } from "../solve/work";
import { Checkbox, NumberField, Pills, Select } from "../widgets/fields";
import { type Form, MOST_PUZZLES, bind, changeForm, form } from "./form";
import { changeSeed } from "./newPuzzles";

/** Changes the kind of puzzle, and with it any size or level that the new kind lacks. */
function changeKind(changes: Partial<Form>): void {
  const wanted = { ...form.value, ...changes };
  const { level } = wanted;
  const kind = offered({ ...wanted, level: level === "mixed" ? "extreme" : level });
  const staysMixed = level === "mixed" && canMix(kind);
  changeForm({ ...kind, level: staysMixed ? level : kind.level });
}

/** Mixed puzzles start from easy, so they need medium ones too. */
function canMix({ variant, size }: Pick<Form, "variant" | "size">): boolean {
  return levelChoices(variant, size).some(({ value }) => value === "medium");
}

function NewPuzzleFields() {
  const { variant, size } = form.value;
  const levels = [...levelChoices(variant, size), ...(canMix(form.value) ? [named("mixed")] : [])];
  return (
    <>
      <div class="fields">
        <Select
          label="Variant"
          choices={VARIANT_CHOICES}
          value={variant}
          onChange={(variant) => changeKind({ variant })}
        />
        <Select
          label="Size"
          choices={sizeChoices(variant)}
          value={size}
          onChange={(size) => changeKind({ size })}
        />
        <Select label="Level" choices={levels} {...bind("level")} />
        <NumberField label="How many" min={1} max={MOST_PUZZLES} {...bind("count")} />
      </div>
      <button type="button" onClick={changeSeed}>
        <Shuffle />
        Other puzzles
      </button>
    </>
  );
}

/** Which puzzles to print. */
export function PuzzleFields() {
  const { source } = form.value;
  const sources: { value: Form["source"]; label: string }[] = [
    { value: "new", label: "New" },
    { value: "game", label: "My game" },
  ];
  const count = reading.value?.records.length ?? 0;
  if (source === "solver" || !isBlank(work.value)) {
    sources.push({ value: "solver", label: count > 1 ? `From Solve (${count})` : "From Solve" });
  }
  return (
    <div class="card">
      <Pills label="Puzzles" choices={sources} {...bind("source")} />
      {source === "new" && <NewPuzzleFields />}
      {source === "solver" && (
        <Checkbox label="Allow drafts with several solutions" {...bind("drafts")} />
      )}
    </div>
  );
}
