import { ChevronsUpDown, CircleCheck, CircleHelp, CircleX, TriangleAlert } from "lucide-preact";
import { useRef } from "preact/hooks";
import { useIsOnScreen } from "../widgets/onScreen";
import { sentence } from "../wording";
import { NoSolution } from "./NoSolution";
import { OneSolution } from "./OneSolution";
import { SeveralSolutions } from "./SeveralSolutions";
import { VERDICT_TITLES, analysing, analysis, isUnfinished, refresh } from "./analysis";
import { current, scan } from "./puzzles";

const LOOKS = {
  unique: { tone: "good", Icon: CircleCheck },
  "not unique": { tone: "doubtful", Icon: TriangleAlert },
  "no solution": { tone: "bad", Icon: CircleX },
  "gave up": { tone: "doubtful", Icon: CircleHelp },
};

function headline() {
  const status = analysis.value?.outcome?.status;
  if (current.value?.fault) return { title: "No puzzle was read", ...LOOKS["no solution"] };
  return status && { title: VERDICT_TITLES[status], ...LOOKS[status] };
}

function Details() {
  const [known, shown] = [analysis.value, current.value];
  if (shown?.fault) return <p>{sentence(shown.fault)}</p>;
  if (known?.isEmpty) {
    return <p class="muted">Type a puzzle into the grid, or paste one, or take a photo of one.</p>;
  }
  if (!known?.outcome || !shown) return null;
  const { grid, outcome, diagnosis } = known;
  if (outcome.status === "unique") return <OneSolution analysis={known} shown={shown} />;
  return (
    <>
      {scan.value && (
        <p>
          A digit may be misread or missed, so compare the grid with the picture. Diagonals,
          thermometers and other drawings are not read.
        </p>
      )}
      {outcome.status === "not unique" && <SeveralSolutions analysis={known} />}
      {diagnosis?.status === "no solution" && <NoSolution grid={grid} diagnosis={diagnosis} />}
      {shown.mayHideRules && (
        <p class="muted">Its drawings or text may hold rules that Ninefold does not know.</p>
      )}
    </>
  );
}

/** The verdict. While its heading is off the screen, a button at the foot repeats it. */
export function Report() {
  const card = useRef<HTMLElement>(null);
  const heading = useRef<HTMLDivElement>(null);
  const isOnScreen = useIsOnScreen(heading);
  const verdict = headline();
  const isIdle = !analysing.activity.value;
  const reveal = () => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <section ref={card} class="card report" aria-label="Verdict" tabIndex={-1}>
      <div ref={heading} aria-live="polite">
        {verdict && (
          <h2 class={verdict.tone}>
            <verdict.Icon />
            {verdict.title}
          </h2>
        )}
      </div>
      <Details />
      {isIdle && isUnfinished.value && <button onClick={refresh}>Go on checking</button>}
      {verdict && !isOnScreen && isIdle && !analysing.error.value && (
        <button class={`peek ${verdict.tone}`} onClick={reveal}>
          <verdict.Icon />
          {verdict.title}
          <ChevronsUpDown />
        </button>
      )}
    </section>
  );
}
