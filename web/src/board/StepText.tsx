import { ChevronLeft, ChevronRight } from "lucide-preact";
import { Legend } from "./Legend";
import type { Walk } from "./walk";

/** The buttons stay in place from the first link to the conclusion, and so keep the focus. */
function WalkButtons({ walk }: { walk: Walk }) {
  const at = walk.at.value;
  const { length } = walk.statements;
  const forward = at === undefined ? "Follow the chain" : at < length - 1 ? "Next link" : "Sum up";
  return (
    <div class="walk" role="group" aria-label="Chain">
      <button aria-label="Previous link" onClick={() => walk.move(-1)}>
        <ChevronLeft />
      </button>
      <span class="muted">{at !== undefined && `${at + 1} of ${length}`}</span>
      <button class="forward" onClick={() => walk.move(1)}>
        {forward}
        <ChevronRight />
      </button>
    </div>
  );
}

/** A way to the start of each branch, and back to the whole step. */
function Cases({ walk }: { walk: Walk }) {
  const at = walk.at.value;
  const current = walk.cases.findLast((first) => at !== undefined && first <= at);
  const choice = (label: string, first?: number) => (
    <button key={label} aria-current={first === current} onClick={() => (walk.at.value = first)}>
      {label}
    </button>
  );
  return (
    <div class="cases" role="group" aria-label="Cases">
      {choice("Whole step")}
      {walk.cases.map((first, index) =>
        choice(walk.cases.length > 1 ? `Case ${index + 1}` : "From the start", first),
      )}
    </div>
  );
}

/** A step in words, whole or a link at a time, with the key to its drawing. */
export function StepText({ walk, text = walk.step.text }: { walk: Walk; text?: string }) {
  const { grid, step, statements } = walk;
  const at = walk.at.value;
  const eureka = step.eureka && <code class="eureka">{grid.spell(step.eureka)}</code>;
  const hasChain = statements.length > 0;
  return (
    <>
      {hasChain && <WalkButtons walk={walk} />}
      <p class="statement">{at === undefined ? grid.spell(text) : statements[at]?.text}</p>
      <Legend walk={walk} />
      {hasChain && (walk.cases.length > 1 || step.proof) && <Cases walk={walk} />}
      {!step.proof && eureka}
      {step.proof && (
        <details>
          <summary>Proof</summary>
          {eureka}
          <p class="prose">{grid.spell(step.proof.join("\n"))}</p>
        </details>
      )}
    </>
  );
}
