import { useSignal } from "@preact/signals";
import { Eraser } from "lucide-preact";
import type { Verdict } from "ninefold";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Keypad } from "../board/Keypad";
import type { Annotation } from "../board/annotation";
import { typedDigit, useKeys } from "../board/keys";
import type { Grid } from "../game/grid";
import { JobStatus } from "../widgets/JobStatus";
import { Rules } from "../widgets/Rules";
import { Checkbox } from "../widgets/fields";
import { sentence } from "../wording";
import { Report } from "./Report";
import { OtherSources, Pager, TextSource } from "./Source";
import * as state from "./state";

function annotate(grid: Grid, verdict: Verdict | undefined): Annotation | undefined {
  if (verdict?.status !== "not unique") return undefined;
  return {
    tints: [{ tint: "doubt", cells: verdict.cells.map(grid.indexOf) }],
    highlights: [{ tone: "place", candidates: verdict.clues }],
  };
}

function PuzzleEditor({ analysis }: { analysis: state.Analysis }) {
  const { grid, verdict } = analysis;
  const cursor = useSignal(0);
  const showsSolution = useSignal(false);
  const selected = () => Math.min(cursor.value, grid.cells.length - 1);
  const write = (digit: number) => {
    const { row = 1, column = 1 } = grid.cells[selected()] ?? {};
    state.setGivens([{ row, column, digit }]);
  };
  // Typing moves to the next cell, so that a whole puzzle can be copied in without the arrow keys.
  useKeys((event) => {
    const typed = typedDigit(event, grid);
    if (!typed) return undefined;
    return () => {
      write(typed.digit);
      if (event.key.length === 1) cursor.value = (selected() + 1) % grid.cells.length;
    };
  });

  const record = state.record.value;
  const read = record?.status === "read" ? record : undefined;
  const solution = verdict?.status === "unique" ? verdict.solution : undefined;
  return (
    <div class="workspace">
      <div class="headline spread">
        <h1>
          {read?.title ?? read?.note ?? "Solve a puzzle"}{" "}
          {read?.author && <small>by {read.author}</small>}
        </h1>
        <Pager />
      </div>
      <Board
        grid={grid}
        marks={analysis.marks}
        entries={solution && showsSolution.value ? grid.digitsIn(solution) : undefined}
        clashes={verdict?.status === "no solution" ? verdict.cells : undefined}
        annotation={annotate(grid, verdict)}
        selected={selected()}
        onSelect={(index) => (cursor.value = index)}
      />
      <div class="panel">
        <div class="entry">
          <Keypad grid={grid} onDigit={write} />
          <button class="icon" aria-label="Erase" onClick={() => write(0)}>
            <Eraser />
          </button>
        </div>
        <TextSource />
        <div class="live" aria-live="polite">
          {record?.status === "unreadable" && <p class="problem">{sentence(record.reason)}</p>}
          {read && <Report analysis={analysis} record={read} />}
        </div>
        <JobStatus job={state.analysing} />
        {solution && (
          <Checkbox
            label="Show the solution"
            value={showsSolution.value}
            onChange={(isOn) => (showsSolution.value = isOn)}
          />
        )}
        <OtherSources />
        <Rules grid={grid} caption={read ?? {}} />
      </div>
    </div>
  );
}

export function SolveView() {
  useEffect(() => {
    if (!state.analysis.value && !state.analysing.activity.value) state.refresh();
  }, []);
  const analysis = state.analysis.value;
  return analysis ? (
    <PuzzleEditor analysis={analysis} />
  ) : (
    <div class="floating">
      <JobStatus job={state.analysing} />
    </div>
  );
}
