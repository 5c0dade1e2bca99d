import { Eraser } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, EmptyBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { JobStatus } from "../widgets/JobStatus";
import { Rules } from "../widgets/Rules";
import { IconTool } from "../widgets/tools";
import { Headline } from "./Headline";
import { Report } from "./Report";
import { CellReview, WholePicture } from "./Review";
import { RecentWork, Sources } from "./Source";
import { analysing, analysis, isUnfinished, lastAnalysis, overlays, refresh } from "./analysis";
import { write } from "./editing";
import { current } from "./puzzles";
import { doubts, reviewOf } from "./scanned";
import { sceneOf } from "./scene";
import { importing, lastOpened } from "./state";
import { selectedIn, useTyping } from "./typing";
import { cursor } from "./work";

/** Searches run only while the view, and so their Cancel button, is shown. */
function useAnalysing(): void {
  useLayoutEffect(() => {
    if (isUnfinished.value && !analysing.activity.value) refresh();
    return analysing.cancel;
  }, []);
}

/** A puzzle that is opened from a button further down is brought into view, ready to be typed in. */
function useBoardInView() {
  const root = useRef<HTMLDivElement>(null);
  const seen = useRef(lastOpened.value);
  useLayoutEffect(() => {
    if (seen.current === lastOpened.value) return;
    seen.current = lastOpened.value;
    if (document.activeElement instanceof HTMLTextAreaElement || doubts.value.length) return;
    root.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
    scrollTo(0, 0);
  }, [lastOpened.value]);
  return root;
}

export function SolveView() {
  useAnalysing();
  const root = useBoardInView();
  const known = analysis.value ?? (analysing.activity.value ? lastAnalysis.value : undefined);
  const grid = known?.grid;
  const selected = grid ? selectedIn(grid) : 0;
  const review = grid && reviewOf(grid, selected);
  useTyping(grid, review?.layer);
  const isImporting = importing.activity.value ?? importing.error.value;

  return (
    <div ref={root} class="workspace solve">
      <Headline />
      {known ? (
        <Board
          {...sceneOf(known, current.value, overlays.value, doubts.value)}
          selected={selected}
          onSelect={(index) => index !== selected && (cursor.value = index)}
        />
      ) : (
        <EmptyBoard />
      )}
      <div class="panel">
        {grid && (
          <div class="entry">
            <Keypad grid={grid} onDigit={(digit) => write(grid, selected, digit, review?.layer)} />
            <IconTool icon={Eraser} label="Erase" onClick={() => write(grid, selected, 0)} />
          </div>
        )}
        {review && <CellReview {...review} />}
        <Report />
        {review && <WholePicture {...review} />}
        <Sources />
        {grid && <Rules grid={grid} caption={current.value?.caption ?? {}} />}
        <RecentWork />
      </div>
      <JobStatus job={isImporting ? importing : analysing} />
    </div>
  );
}
