import { useLayoutEffect, useRef } from "preact/hooks";
import { upTo } from "../game/digits";
import type { Grid } from "../game/grid";
import { isArrow } from "./keys";
import type { CellAppearance } from "./scene";

const ARROWS: Partial<Record<string, [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function accessibleName(appearance: CellAppearance, grid: Grid): string {
  const marks = appearance.marks.map((mark) => grid.symbol(mark.digit)).join(" ");
  const digit = `${appearance.isGiven ? "given " : ""}${grid.symbol(appearance.digit)}`;
  const content = appearance.digit ? digit : marks ? `marks ${marks}` : "empty";
  const trouble = appearance.clashes
    ? ", clashes"
    : appearance.background === "fault"
      ? ", wrong"
      : "";
  return `Row ${appearance.row}, column ${appearance.column}: ${content}${trouble}`;
}

interface Props {
  grid: Grid;
  appearances: CellAppearance[];
  selected: number;
  onSelect: (index: number) => void;
}

/**
 * The invisible cells over the picture, which receive clicks and focus, and are what a screen
 * reader reads.
 */
export function Cells({ grid, appearances, selected, onSelect }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const { side, underlay } = grid.layout;
  const [left, top, width, height] = underlay.viewBox;
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const frame = {
    left: percent(-left, width),
    top: percent(-top, height),
    width: percent(side * underlay.cell, width),
    height: percent(side * underlay.cell, height),
  };

  useLayoutEffect(() => {
    if (!root.current?.contains(document.activeElement)) return;
    root.current.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }, [selected]);

  const move = (event: KeyboardEvent) => {
    const direction = ARROWS[event.key];
    if (!direction || !isArrow(event) || event.altKey) return;
    event.preventDefault();
    onSelect(grid.neighbour(selected, ...direction));
  };

  const cell = (row: number, column: number) => {
    const index = grid.indexOf({ row, column });
    const appearance = appearances[index];
    if (!appearance) return <div key={column} role="gridcell" aria-label="Outside the grid" />;
    return (
      <div
        key={column}
        role="gridcell"
        aria-label={accessibleName(appearance, grid)}
        aria-selected={index === selected}
        tabIndex={index === selected ? 0 : -1}
        onFocus={() => onSelect(index)}
        onClick={() => onSelect(index)}
      />
    );
  };

  return (
    <div ref={root} class="targets" role="grid" aria-label="Sudoku" style={frame} onKeyDown={move}>
      {upTo(side).map((row) => (
        <div key={row} role="row">
          {upTo(side).map((column) => cell(row, column))}
        </div>
      ))}
    </div>
  );
}
