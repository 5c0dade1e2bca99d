import { X } from "lucide-preact";
import { StepText } from "../board/StepText";
import { techniqueTitle } from "../engine/techniques";
import type { Grid } from "../game/grid";
import { cellName, counted } from "../wording";
import type { Advice, HintController } from "./hints";

const NEXT = { 1: "Which technique?", 2: "Show the step", 3: "Do it" };

function heading(advice: Advice): string {
  if (advice.kind === "check") {
    const { length } = advice.wrong;
    return length ? `${counted(length, "entry is", "entries are")} wrong` : "No mistakes so far";
  }
  if (advice.hint.status === "mistake") return "A mistake";
  return techniqueTitle(advice.hint.steps[0]?.technique ?? null) || "Where to look";
}

function Body({ advice, grid }: { advice: Advice; grid: Grid }) {
  if (advice.kind === "check") {
    const names = grid.cells.filter((_, at) => advice.wrong.includes(at)).map(cellName);
    return <p>{names.length ? `Look again at ${names.join(", ")}.` : "Every entry is right."}</p>;
  }
  const { walk, hint } = advice;
  return walk ? <StepText walk={walk} text={hint.text} /> : <p>{grid.spell(hint.text)}</p>;
}

export function AdviceCard({
  advice,
  hintController,
  grid,
}: {
  advice: Advice;
  hintController: HintController;
  grid: Grid;
}) {
  return (
    <section class="card advice" aria-label={advice.kind === "hint" ? "Hint" : "Check"}>
      <div class="spread">
        <h2>{heading(advice)}</h2>
        <button class="icon" aria-label="Close" onClick={hintController.dismiss}>
          <X />
        </button>
      </div>
      <Body advice={advice} grid={grid} />
      {advice.kind === "hint" && (
        <div class="spread">
          <span class="muted">Hint {advice.depth} of 3</span>
          <button class="primary" onClick={hintController.hint}>
            {advice.depth === 1 && advice.hint.status === "mistake"
              ? "What kind?"
              : NEXT[advice.depth]}
          </button>
        </div>
      )}
    </section>
  );
}
