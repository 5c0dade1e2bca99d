// The ways to bring a puzzle into Solve.

import { useState } from "preact/hooks";
import { ADDABLE_VARIANTS } from "../engine/page";
import { SIZE_CHOICES, VARIANT_CHOICES, named } from "../game/kinds";
import { Checkbox, FileButton, Select } from "../widgets/fields";
import { lastAnalysis } from "./analysis";
import { setVariant } from "./editing";
import { reading, shownText } from "./puzzles";
import { importFile, open, openBlank, typeText } from "./state";
import { type Edit, type Work, edit, recent, work } from "./work";

type Variant = NonNullable<Edit["variant"]>;

/** Windows need square boxes, and no 4x4 grid obeys the anti-king or non-consecutive rule. */
function canHold(variant: Variant, size: number): boolean {
  if (variant === "windoku") return Number.isInteger(Math.sqrt(size));
  return size > 4 || (variant !== "anti-king" && variant !== "non-consecutive");
}

function choiceOf(value: Variant) {
  const { label } = VARIANT_CHOICES.find((it) => it.value === value) ?? named(value);
  return { value, label };
}

function ExtraRule() {
  const { variantForAll } = work.value;
  const variant = variantForAll ?? edit.value.variant;
  const count = reading.value?.records.length ?? 0;
  const size = lastAnalysis.value?.grid.layout.size ?? 9;
  const rules = ADDABLE_VARIANTS.filter((it) => it === variant || canHold(it, size));
  const choices = [{ value: undefined, label: "None" }, ...rules.map(choiceOf)];
  return (
    <>
      <Select
        label="Extra rule"
        choices={choices}
        value={variant}
        onChange={(chosen) => setVariant(chosen, Boolean(variantForAll))}
      />
      {variant && count > 1 && (
        <Checkbox
          label={`For all ${count} puzzles`}
          value={Boolean(variantForAll)}
          onChange={(isForAll) => setVariant(variant, isForAll)}
        />
      )}
    </>
  );
}

export function Sources() {
  const [size, setSize] = useState(9);
  return (
    <div class="card">
      <label class="field">
        Puzzle text
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={shownText.value}
          placeholder="Paste a line, a grid, JSON, a SudokuPad link or a screenshot"
          onInput={(event) => typeText(event.currentTarget.value)}
        />
      </label>
      <FileButton label="Open a file or a picture" onFile={importFile} />
      <ExtraRule />
      <div class="fields">
        <Select
          label="Size of a blank grid"
          choices={SIZE_CHOICES}
          value={size}
          onChange={setSize}
        />
        <button onClick={() => openBlank(size)}>New blank grid</button>
      </div>
    </div>
  );
}

function nameOf({ source, edits }: Work): string {
  return source.title ?? source.file?.name ?? (edits[0]?.puzzle ?? source.text).slice(0, 81);
}

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** What this tab or another has had in Solve. */
export function RecentWork() {
  const others = recent.value.filter(({ revision }) => revision !== work.value.revision);
  if (others.length === 0) return null;
  return (
    <details class="card recent">
      <summary>Earlier puzzles</summary>
      {others.map((other) => (
        <button key={other.revision} onClick={() => open(other)}>
          <span>{nameOf(other)}</span>
          <small class="muted">{TIME.format(other.changedAt)}</small>
        </button>
      ))}
    </details>
  );
}
