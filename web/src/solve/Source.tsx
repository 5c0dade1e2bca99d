import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Variant } from "ninefold";
import { useState } from "preact/hooks";
import { SIZE_CHOICES, named } from "../game/kinds";
import { FileButton, Select } from "../widgets/fields";
import * as bench from "./state";

const RULES: Variant[] = [
  "x",
  "windoku",
  "anti-knight",
  "anti-king",
  "disjoint",
  "non-consecutive",
];
const RULE_CHOICES = [{ value: undefined, label: "None" }, ...RULES.map(named)];

export function Pager() {
  const [at, { length }] = [bench.index.value, bench.records.value];
  if (length < 2) return null;
  return (
    <div class="clock">
      <button class="icon" aria-label="Previous puzzle" onClick={() => bench.turnTo(at - 1)}>
        <ChevronLeft />
      </button>
      <span role="status">
        {at + 1} of {length === bench.MOST_RECORDS && "the first "}
        {length}
      </span>
      <button class="icon" aria-label="Next puzzle" onClick={() => bench.turnTo(at + 1)}>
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
        value={bench.text.value}
        placeholder="Paste a line, a grid, JSON or a SudokuPad link, or drop a file"
        onInput={(event) => bench.readText(event.currentTarget.value)}
      />
    </label>
  );
}

export function OtherSources() {
  const [size, setSize] = useState(9);
  const addRule = (variant: Variant | undefined) => {
    bench.variant.value = variant;
    bench.refresh();
  };
  return (
    <div class="card">
      <div class="pair">
        <Select
          label="Extra rule"
          choices={RULE_CHOICES}
          value={bench.variant.value}
          onChange={addRule}
        />
        <Select
          label="Size of a blank grid"
          choices={SIZE_CHOICES}
          value={size}
          onChange={setSize}
        />
        <FileButton label={bench.fileName.value ?? "Open a file"} onFile={bench.readFile} />
        <button onClick={() => bench.clear(size)}>New blank grid</button>
      </div>
    </div>
  );
}
