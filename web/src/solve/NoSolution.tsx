import type { Mend, Verdict } from "ninefold";
import type { Grid } from "../game/grid";
import { cellName, counted, sentence } from "../wording";
import { Phrases } from "./Phrases";
import { setGivens } from "./editing";
import { isBeingTyped } from "./work";

const MOST_MENDS_IN_VIEW = 4;

function MendButton({ grid, mend, isOnly }: { grid: Grid; mend: Mend; isOnly: boolean }) {
  const { action, row, column, digit } = mend;
  const apply = () => setGivens([{ row, column, digit: action === "remove" ? 0 : digit }]);
  return (
    <button class={isOnly ? "primary" : undefined} onClick={apply}>
      {action === "remove"
        ? `Empty ${cellName(mend)}`
        : `Change ${cellName(mend)} to ${grid.symbol(digit)}`}
    </button>
  );
}

function Mends({ grid, mends }: { grid: Grid; mends: Mend[] }) {
  const cells = [...new Set(mends.map(cellName))];
  const buttons = (some: Mend[]) => (
    <div class="choices">
      {some.map((mend, at) => (
        <MendButton key={at} grid={grid} mend={mend} isOnly={cells.length === 1 && at === 0} />
      ))}
    </div>
  );
  const others = mends.slice(MOST_MENDS_IN_VIEW);
  return (
    <>
      <p>
        {cells.length === 1
          ? `Is ${cells.join()}, shaded yellow, a typo? Mending it leaves one solution.`
          : `Mending any one of the ${cells.length} yellow cells leaves one solution.`}
      </p>
      {buttons(mends.slice(0, MOST_MENDS_IN_VIEW))}
      {others.length > 0 && (
        <details>
          <summary>{counted(others.length, "other way")}</summary>
          {buttons(others)}
        </details>
      )}
    </>
  );
}

interface Props {
  grid: Grid;
  diagnosis: Verdict & { status: "no solution" };
}

export function NoSolution({ grid, diagnosis: { cause, cells, rules, mends } }: Props) {
  const givens = cells.length === 1 ? "shaded given" : `${cells.length} shaded givens`;
  const together = cells.length ? `with the ${givens}` : rules?.length === 1 ? "" : "together";
  return (
    <>
      {cause && <p>{sentence(grid.spell(cause))}</p>}
      {rules?.length ? (
        <p>
          {`${rules.length === 1 ? "This rule" : "These rules"} cannot hold ${together}`.trim()}:
        </p>
      ) : (
        !cause && cells.length > 0 && <p>The {givens} cannot all be right.</p>
      )}
      <Phrases phrases={rules?.map(grid.spell) ?? []} />
      {!rules && <p class="muted">Which rules are at fault was not settled.</p>}
      {mends?.length ? <Mends grid={grid} mends={mends} /> : null}
      {mends?.length === 0 && !isBeingTyped.value && (
        <p class="muted">No change to one given leaves just one solution.</p>
      )}
    </>
  );
}
