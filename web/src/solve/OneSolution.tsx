import { GraduationCap, Lightbulb, Play, Printer } from "lucide-preact";
import type { Rating, Spare } from "ninefold";
import { techniqueTitle } from "../engine/techniques";
import type { Grid } from "../game/grid";
import { explain } from "../learn/lesson";
import { playPuzzle } from "../play/games";
import { printFrom } from "../print/state";
import { ShareButton } from "../widgets/ShareButton";
import { capitalised, counted } from "../wording";
import { OverlayBox } from "./OverlayBox";
import { Phrases } from "./Phrases";
import { type Analysis, overlays } from "./analysis";
import { removeSpareGivens } from "./editing";
import { type SolvePuzzle, scan } from "./puzzles";

function RatingFacts({ rating }: { rating: Rating & { status: "rated" } }) {
  const facts = {
    Level: capitalised(rating.level),
    Rating: rating.rating.toFixed(1),
    ...(rating.minutes && { "Usual time": `${Math.ceil(rating.minutes)} min` }),
    "Hardest step": techniqueTitle(rating.technique) || "None",
  };
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function SpareClues({ grid, spare: { givens, rules } }: { grid: Grid; spare: Spare }) {
  if (givens.length + rules.length === 0) return <p>No clue is spare.</p>;
  return (
    <>
      {givens.length > 0 && <p>{counted(givens.length, "spare given")}, shaded yellow.</p>}
      {rules.length > 0 && <p>{counted(rules.length, "spare rule")}, shaded blue:</p>}
      <Phrases phrases={rules.map(grid.spell)} />
      {givens.length + rules.length > 1 && (
        <p class="muted">Any one of them can go, but two together may not.</p>
      )}
      {givens.length > 0 && (
        <button onClick={() => removeSpareGivens(grid)}>Remove givens until none is spare</button>
      )}
    </>
  );
}

export function OneSolution({ analysis, shown }: { analysis: Analysis; shown: SolvePuzzle }) {
  const { grid, rating, diagnosis } = analysis;
  const { puzzle } = grid.layout;
  const { entries, marks } = shown;
  const captioned = { puzzle, ...shown.caption };
  const game = entries.length + marks.length > 0 ? { puzzle, entries, marks } : undefined;
  const spare = overlays.value.spare && diagnosis?.status === "unique" && diagnosis.spare;
  return (
    <>
      {rating?.status === "rated" && <RatingFacts rating={rating} />}
      <div class="choices">
        {(game ?? scan.value) && (
          <button class="primary" onClick={() => playPuzzle(captioned, game, { withHint: true })}>
            <Lightbulb />
            Get a hint
          </button>
        )}
        <button
          class={(game ?? scan.value) ? "" : "primary"}
          onClick={() => playPuzzle(captioned, game)}
        >
          <Play />
          Play it
        </button>
      </div>
      <div class="actions">
        <ShareButton captioned={captioned} />
        <button class="quiet" onClick={() => explain(captioned)}>
          <GraduationCap />
          Explain
        </button>
        <button class="quiet" onClick={() => printFrom("solver")}>
          <Printer />
          Print
        </button>
      </div>
      <div>
        <OverlayBox overlay="solution" />
        <OverlayBox overlay="spare" />
      </div>
      {spare && <SpareClues grid={grid} spare={spare} />}
    </>
  );
}
