import type { Verdict } from "ninefold";
import type { Grid } from "../game/grid";
import { cellName, counted } from "../wording";
import { OverlayBox } from "./OverlayBox";
import { type Analysis, overlays } from "./analysis";
import { setGivens } from "./editing";

const MAX_NAMED_CELLS = 12;
const MAX_NAMED_CLUES = 3;

type Ambiguity = Verdict & { status: "not unique" };

function Differences({ cells }: Ambiguity) {
  const where =
    cells.length <= MAX_NAMED_CELLS ? cells.map(cellName).join(", ") : `${cells.length} cells`;
  return <p>Two solutions differ in {where}, shaded yellow.</p>;
}

function CluesToAdd({ grid, diagnosis: { mends, clues } }: { grid: Grid; diagnosis: Ambiguity }) {
  const added = mends?.[0] ? [mends[0]] : clues;
  const names = added.map((clue) => `${grid.symbol(clue.digit)} in ${cellName(clue)}`);
  const what = added.length <= MAX_NAMED_CLUES ? names.join(" and ") : `${added.length} clues`;
  const hasOthers = overlays.value.clues && mends && mends.length > 1;
  return (
    <>
      <p>
        Adding {what} leaves only one.
        {hasOthers && ` So does any other one of the ${mends.length} green digits.`}
      </p>
      <button class="primary" onClick={() => setGivens(added)}>
        Add {counted(added.length, "clue")}
      </button>
    </>
  );
}

export function SeveralSolutions({ analysis }: { analysis: Analysis }) {
  const { grid, candidates } = analysis;
  const shown = overlays.value;
  const diagnosis = analysis.diagnosis?.status === "not unique" ? analysis.diagnosis : undefined;
  return (
    <>
      <div>
        <OverlayBox overlay="differences" />
        <OverlayBox overlay="clues" />
        <OverlayBox overlay="candidates" />
      </div>
      {shown.candidates && candidates && <p>Each small digit is in at least one solution.</p>}
      {diagnosis && shown.differences && <Differences {...diagnosis} />}
      {diagnosis && (shown.differences || shown.clues) && (
        <CluesToAdd grid={grid} diagnosis={diagnosis} />
      )}
    </>
  );
}
