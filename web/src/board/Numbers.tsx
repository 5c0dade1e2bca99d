import { upTo } from "../game/digits";
import type { Grid } from "../game/grid";

/** The numbers of the rows and columns, by which a step names its cells. */
export function Numbers({ grid }: { grid: Grid }) {
  const { side, underlay } = grid.layout;
  const [left, top, width, height] = underlay.viewBox;
  const middle = (line: number, start: number, length: number) =>
    `${(100 * ((line - 0.5) * underlay.cell - start)) / length}%`;
  return (
    <>
      <div class="numbers of-columns" aria-hidden="true">
        {upTo(side).map((column) => (
          <span key={column} style={{ left: middle(column, left, width) }}>
            {column}
          </span>
        ))}
      </div>
      <div class="numbers of-rows" aria-hidden="true">
        {upTo(side).map((row) => (
          <span key={row} style={{ top: middle(row, top, height) }}>
            {row}
          </span>
        ))}
      </div>
    </>
  );
}
