import { useLayoutEffect, useRef } from "preact/hooks";
import { upTo } from "../game/digits";
import type { Grid } from "../game/grid";
import type { CellLook } from "./scene";

const ARROWS: Partial<Record<string, [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function spoken(look: CellLook, grid: Grid): string {
  const marks = look.marks.map((mark) => grid.symbol(mark.digit)).join(" ");
  const digit = `${look.isGiven ? "given " : ""}${grid.symbol(look.digit)}`;
  const content = look.digit ? digit : marks ? `marks ${marks}` : "empty";
  const trouble = look.clashes ? ", clashes" : look.ground === "fault" ? ", wrong" : "";
  return `Row ${look.row}, column ${look.column}: ${content}${trouble}`;
}

interface Props {
  grid: Grid;
  looks: CellLook[];
  selected: number;
  onSelect: (index: number) => void;
}

/** The invisible cells over the picture, which take the pointer, the focus and a screen reader. */
export function Cells({ grid, looks, selected, onSelect }: Props) {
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
    const way = ARROWS[event.key];
    if (!way || event.altKey) return;
    event.preventDefault();
    onSelect(grid.neighbour(selected, ...way));
  };

  const cell = (row: number, column: number) => {
    const index = grid.indexOf({ row, column });
    const look = looks[index];
    if (!look) return <div key={column} role="gridcell" aria-label="Outside the grid" />;
    return (
      <div
        key={column}
        role="gridcell"
        aria-label={spoken(look, grid)}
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
