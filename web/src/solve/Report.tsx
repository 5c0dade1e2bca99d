import { CircleCheck, CircleX, GraduationCap, Play, Printer, TriangleAlert } from "lucide-preact";
import type { ReadPuzzle, Verdict } from "ninefold";
import { techniqueTitle } from "../engine/techniques";
import { captionOf } from "../game/caption";
import type { Grid } from "../game/grid";
import { explain } from "../learn/lesson";
import { playPuzzle } from "../play/games";
import { printFrom } from "../print/press";
import { ShareButton } from "../widgets/ShareButton";
import { capitalised, cellName, counted, sentence } from "../wording";
import { type Findings, setGivens } from "./bench";

const MOST_NAMES = 12;

function Facts({ rating }: Required<Pick<Findings, "rating">>) {
  const facts = {
    Level: capitalised(rating.level),
    Rating: rating.rating.toFixed(1),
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

function Proper({ grid, rating, record }: Findings & { record: ReadPuzzle }) {
  const card = { puzzle: grid.layout.puzzle, ...captionOf(record) };
  return (
    <>
      <h2 class="good">
        <CircleCheck />
        One solution
      </h2>
      {rating && <Facts rating={rating} />}
      <button class="primary" onClick={() => playPuzzle(card, record.game)}>
        <Play />
        Play it
      </button>
      <div class="actions">
        <ShareButton card={card} />
        <button class="quiet" onClick={() => explain(card)}>
          <GraduationCap />
          Explain
        </button>
        <button class="quiet" onClick={() => printFrom("solver")}>
          <Printer />
          Print
        </button>
      </div>
    </>
  );
}

function Ambiguous({ grid, verdict }: { grid: Grid; verdict: Verdict & { status: "not unique" } }) {
  const { cells, clues } = verdict;
  const where =
    cells.length <= MOST_NAMES ? cells.map(cellName).join(", ") : `${cells.length} cells`;
  const added = clues
    .map((clue) => `${grid.symbol(clue.digit)} in ${cellName(clue)}`)
    .join(" and ");
  return (
    <>
      <h2 class="doubtful">
        <TriangleAlert />
        More than one solution
      </h2>
      <p>Two solutions differ in {where}, shaded yellow.</p>
      <p>
        Adding {clues.length <= 3 ? added : `the ${clues.length} green digits`} leaves only one.
      </p>
      <button class="primary" onClick={() => setGivens(clues)}>
        Add {counted(clues.length, "clue")}
      </button>
    </>
  );
}

export function Report({ findings, record }: { findings: Findings; record: ReadPuzzle }) {
  const { verdict, grid } = findings;
  if (!verdict || verdict.status === "gave up") return null;
  return (
    <section class="card" aria-label="Verdict">
      {verdict.status === "unique" && <Proper {...findings} record={record} />}
      {verdict.status === "not unique" && <Ambiguous grid={grid} verdict={verdict} />}
      {verdict.status === "not unique" && record.mayHideRules && (
        <p class="muted">Its drawings or text may hold rules that Ninefold does not know.</p>
      )}
      {verdict.status === "no solution" && (
        <>
          <h2 class="bad">
            <CircleX />
            No solution
          </h2>
          <p>{sentence(verdict.reason)}</p>
        </>
      )}
    </section>
  );
}
