import type { Cell } from "ninefold";
import type { Grid } from "../game/grid";
import type { Annotation } from "./annotation";
import type { Metrics } from "./metrics";

/** The steps down and to the right from a cell to each neighbour. */
const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

/** How far inside its cells a line is drawn, so that those of two neighbours can both be seen. */
const INSET = 2.5;

function outline(grid: Grid, metrics: Metrics, cells: readonly number[], inset: number): string {
  const half = metrics.cell / 2;
  const edges = (cell: Cell) => {
    const { x, y } = metrics.centre(cell);
    const isIn = (down: number, right: number) =>
      cells.includes(grid.indexOf({ row: cell.row + down, column: cell.column + right }));
    return SIDES.filter(([down, right]) => !isIn(down, right)).map(([down, right]) => {
      const end = (way: number) => {
        const [along, across] = [right * way, down * way];
        const isConcave = isIn(along + down, across + right);
        const length = half + (!isIn(along, across) ? -inset : isConcave ? inset : 0);
        const out = half - inset;
        return `${x + right * out + across * length} ${y + down * out + along * length}`;
      };
      return `M${end(-1)}L${end(1)}`;
    });
  };
  return grid.cells.flatMap((cell, at) => (cells.includes(at) ? edges(cell) : [])).join("");
}

interface Props extends Pick<Annotation, "outlines"> {
  grid: Grid;
  metrics: Metrics;
}

/** A line around each clue or set that a step uses. */
export function Outlines({ outlines = [], grid, metrics }: Props) {
  // Where two share a cell, the later goes inside the earlier.
  const insetOf = (cells: readonly number[], at: number) =>
    outlines.slice(0, at).some((it) => it.cells.some((cell) => cells.includes(cell)))
      ? 2.2 * INSET
      : INSET;
  return (
    <g class="outlines">
      {outlines.map(({ tone, cells }, at) => (
        <path key={at} class={tone} d={outline(grid, metrics, cells, insetOf(cells, at))} />
      ))}
    </g>
  );
}
