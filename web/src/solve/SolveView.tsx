import { useSignal } from "@preact/signals";
import { Eraser, type LucideIcon, Redo2, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Keypad } from "../board/Keypad";
import type { Grid } from "../game/grid";
import { type Position, fromGame } from "../game/position";
import { JobStatus } from "../widgets/JobStatus";
import { Pager } from "../widgets/Pager";
import { Rules } from "../widgets/Rules";
import { Report } from "./Report";
import { CellReview, WholePicture } from "./Review";
import { FileSources, RecentWork, TextSource } from "./Source";
import { analysing, analysis, isUnfinished, lastAnalysis, overlays, refresh } from "./analysis";
import { doubts } from "./doubts";
import { type Layer, redo, undo, write } from "./editing";
import { current, reading, scan } from "./puzzles";
import { MOST_RECORDS } from "./reading";
import { sceneOf } from "./scene";
import { turnTo } from "./state";
import { selectedIn, useTyping } from "./typing";
import { cursor, future, past, work } from "./work";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  isDisabled?: boolean;
}

function IconButton({ icon: Icon, label, onClick, isDisabled }: IconButtonProps) {
  return (
    <button
      class="icon"
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the focus after the last undo.
      aria-disabled={isDisabled}
      // The focus stays on the board, so that the arrow keys go on working.
      onMouseDown={(event) => event.preventDefault()}
      onClick={isDisabled ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}

function Headline() {
  const { caption, note } = current.value ?? {};
  const { index, source } = work.value;
  const count = reading.value?.records.length ?? 0;
  return (
    <>
      <div class="headline spread">
        <h1>
          {caption?.title ?? note ?? source.file?.name ?? "Solve a puzzle"}{" "}
          {caption?.author && <small>by {caption.author}</small>}
        </h1>
        <Pager
          noun="puzzle"
          index={index}
          count={count}
          total={count === MOST_RECORDS ? `the first ${count}` : undefined}
          onTurn={turnTo}
        />
      </div>
      <div class="lead history">
        <IconButton icon={Undo2} label="Undo" onClick={undo} isDisabled={!past.value.length} />
        <IconButton icon={Redo2} label="Redo" onClick={redo} isDisabled={!future.value.length} />
      </div>
    </>
  );
}

/** What typing writes into a scanned cell: what the cell holds, or else what was chosen last. */
function layerAt(grid: Grid, { entries, marks }: Position, index: number): Layer | undefined {
  if (grid.given(index)) return "given";
  return entries[index] ? "entry" : marks[index] ? "marks" : undefined;
}

export function SolveView() {
  useEffect(() => {
    if (isUnfinished.value && !analysing.activity.value) refresh();
  }, []);
  const chosenLayer = useSignal<Layer>("given");
  const shown = current.value;
  const known = analysis.value ?? (analysing.activity.value ? lastAnalysis.value : undefined);
  const grid = known?.grid;
  const selected = grid ? selectedIn(grid) : 0;
  const position = grid && shown && fromGame(grid, shown);
  const pixels = reading.value?.pixels;
  const review = grid &&
    position &&
    pixels &&
    scan.value && { grid, position, pixels, scan: scan.value, selected };
  const layer = review ? (layerAt(grid, position, selected) ?? chosenLayer.value) : undefined;
  useTyping(grid, layer);

  return (
    <div class="workspace solve">
      <Headline />
      {known ? (
        <Board
          {...sceneOf(known, shown, overlays.value, doubts.value)}
          selected={selected}
          onSelect={(index) => index !== selected && (cursor.value = index)}
        />
      ) : (
        <div class="board-area">
          <div class="board">
            <div class="cover" />
          </div>
        </div>
      )}
      <div class="panel">
        {grid && (
          <div class="entry">
            <Keypad grid={grid} onDigit={(digit) => write(grid, selected, digit, layer)} />
            <IconButton icon={Eraser} label="Erase" onClick={() => write(grid, selected, 0)} />
          </div>
        )}
        {review && layer && (
          <CellReview {...review} layer={layer} onLayer={(next) => (chosenLayer.value = next)} />
        )}
        <Report />
        {review && <WholePicture {...review} />}
        <FileSources />
        <TextSource />
        {grid && <Rules grid={grid} caption={shown?.caption ?? {}} />}
        <RecentWork />
      </div>
      <JobStatus job={analysing} />
    </div>
  );
}
