import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Variant } from "ninefold";
import { useState } from "preact/hooks";
import { ADDABLE_VARIANTS } from "../engine/page";
import { SIZE_CHOICES, named } from "../game/kinds";
import { FileButton, Select } from "../widgets/fields";
import * as state from "./state";

const RULE_CHOICES = [{ value: undefined, label: "None" }, ...ADDABLE_VARIANTS.map(named)];

export function Pager() {
  const [at, { length }] = [state.index.value, state.records.value];
  if (length < 2) return null;
  return (
    <div class="clock">
      <button class="icon" aria-label="Previous puzzle" onClick={() => state.turnTo(at - 1)}>
        <ChevronLeft />
      </button>
      <span role="status">
        {at + 1} of {length === state.MOST_RECORDS && "the first "}
        {length}
      </span>
      <button class="icon" aria-label="Next puzzle" onClick={() => state.turnTo(at + 1)}>
        <ChevronRight />
      </button>
    </div>
  );
}

export function TextSource() {
  return (
    <label class="card field">
      Puzzle text
      <textarea
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        value={state.text.value}
        placeholder="Paste a line, a grid, JSON or a SudokuPad link, or drop a file"
        onInput={(event) => state.readText(event.currentTarget.value)}
      />
    </label>
  );
}

export function OtherSources() {
  const [size, setSize] = useState(9);
  const addRule = (variant: Variant | undefined) => {
    state.variant.value = variant;
    state.refresh();
  };
  return (
    <div class="card">
      <div class="pair">
        <Select
          label="Extra rule"
          choices={RULE_CHOICES}
          value={state.variant.value}
          onChange={addRule}
        />
        <Select
          label="Size of a blank grid"
          choices={SIZE_CHOICES}
          value={size}
          onChange={setSize}
        />
        <FileButton label={state.fileName.value ?? "Open a file"} onFile={state.readFile} />
        <button onClick={() => state.clear(size)}>New blank grid</button>
      </div>
    </div>
  );
}
