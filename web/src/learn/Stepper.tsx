import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Step } from "ninefold";
import { useEffect, useRef } from "preact/hooks";
import { StepText } from "../board/StepText";
import { useKeys } from "../board/keys";
import { techniqueTitle } from "../engine/techniques";
import { type Lesson, stepIndex } from "./lesson";

/** A strip of the steps that do more than place a digit. */
function KeySteps({ steps }: { steps: Step[] }) {
  const strip = useRef<HTMLDivElement>(null);
  const at = stepIndex.value;
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!strip.current || !current) return;
    strip.current.scrollLeft =
      current.offsetLeft - (strip.current.clientWidth - current.clientWidth) / 2;
  }, [steps, at]);
  const shown = [...steps.entries()].filter(([, step]) => step.eliminations.length > 0);
  if (shown.length === 0) return null;
  return (
    <div ref={strip} class="key-steps" role="group" aria-label="Key steps">
      {shown.map(([index, { technique }]) => (
        <button key={index} aria-current={index === at} onClick={() => (stepIndex.value = index)}>
          <small>{index + 1}</small> {techniqueTitle(technique)}
        </button>
      ))}
    </div>
  );
}

export function Stepper({ path: { steps, text, status } }: Lesson) {
  const at = stepIndex.value;
  const step = steps[at];
  const goTo = (next: number) => () => {
    stepIndex.value = Math.max(0, Math.min(steps.length, next));
  };
  useKeys(({ key }) => ({ ArrowLeft: goTo(at - 1), ArrowRight: goTo(at + 1) })[key]);
  const place = step ? `Step ${at + 1} of ${steps.length}` : "The end";
  return (
    <>
      <div class="stepper">
        <button aria-label="Previous step" aria-disabled={at === 0} onClick={goTo(at - 1)}>
          <ChevronLeft />
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={place}
          min={0}
          max={steps.length}
          value={at}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)()}
        />
        <button class="primary" aria-label="Next step" aria-disabled={!step} onClick={goTo(at + 1)}>
          <ChevronRight />
        </button>
      </div>
      <KeySteps steps={steps} />
      <section class="card" aria-label="Explanation" aria-live="polite">
        <div class="spread">
          <h2>
            {step
              ? techniqueTitle(step.technique)
              : status === "solved"
                ? "Solved"
                : "No further step"}
          </h2>
          <span class="muted place">{place}</span>
        </div>
        {step ? <StepText step={step} /> : <p>{text}</p>}
      </section>
    </>
  );
}
