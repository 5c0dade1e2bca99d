import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Step } from "ninefold";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { StepText } from "../board/StepText";
import { useKeys } from "../board/keys";
import { techniqueTitle } from "../engine/techniques";
import { type Lesson, goToStep, stepIndex, walk } from "./lesson";

/** A strip of the steps that do more than place a single. */
function KeySteps({ steps }: { steps: Step[] }) {
  const strip = useRef<HTMLDivElement>(null);
  const at = stepIndex.value;
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!strip.current || !current) return;
    strip.current.scrollLeft =
      current.offsetLeft - (strip.current.clientWidth - current.clientWidth) / 2;
  }, [steps, at]);
  const shown = [...steps.entries()].filter(
    ([, step]) => step.eliminations.length > 0 || step.reasoning || step.extras,
  );
  if (shown.length === 0) return null;
  return (
    <div ref={strip} class="key-steps" role="group" aria-label="Key steps">
      {shown.map(([index, { technique }]) => (
        <button key={index} aria-current={index === at} onClick={() => goToStep(index)}>
          <small>{index + 1}</small> {techniqueTitle(technique)}
        </button>
      ))}
    </div>
  );
}

/** Scrolls to as much of the step's words as leaves its button in view too. */
function reveal(card: HTMLElement): void {
  const button =
    card.querySelector("button:focus") ??
    card.querySelector(".walk") ??
    card.querySelector("button");
  for (const part of [card.querySelector(".statement"), button])
    part?.scrollIntoView({ block: "nearest" });
}

export function Stepper({ lesson }: { lesson: Lesson }) {
  const { steps, text, status } = lesson.path;
  const card = useRef<HTMLElement>(null);
  const at = stepIndex.value;
  const shown = walk.value;
  const goTo = (next: number) => () => goToStep(next);
  useKeys(({ key, shiftKey }) => {
    const by = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[key];
    return by && (shiftKey ? () => shown?.move(by) : goTo(at + by));
  });
  useLayoutEffect(() => {
    // The button that opened the lesson is about to be scrolled away, or has gone with its view.
    if (!document.activeElement?.closest("nav")) card.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [lesson]);
  useLayoutEffect(() => {
    if (card.current && !document.activeElement?.matches("input:active")) reveal(card.current);
  }, [lesson, shown, shown?.at.value]);
  const place = shown ? `Step ${at + 1} of ${steps.length}` : "The end";
  const ending = status === "solved" ? "Solved" : "No further step";
  return (
    <>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        min={0}
        max={steps.length}
        value={at}
        onInput={(event) => goToStep(event.currentTarget.valueAsNumber)}
      />
      <KeySteps steps={steps} />
      <section ref={card} class="card explanation" aria-label="Explanation" tabIndex={-1}>
        <div class="turner">
          <button aria-label="Previous step" aria-disabled={at === 0} onClick={goTo(at - 1)}>
            <ChevronLeft />
          </button>
          <div aria-live="polite">
            <h2>{shown ? techniqueTitle(shown.step.technique) : ending}</h2>
            <span class="muted">{place}</span>
          </div>
          <button
            class="primary"
            aria-label="Next step"
            aria-disabled={!shown}
            onClick={goTo(at + 1)}
          >
            <ChevronRight />
          </button>
        </div>
        <div class="telling" aria-live="polite">
          {shown ? <StepText walk={shown} /> : <p class="statement">{lesson.grid.spell(text)}</p>}
        </div>
      </section>
    </>
  );
}
