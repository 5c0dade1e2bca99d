// Shows a scanned picture beside what was read from it.

import { Check } from "lucide-preact";
import type { ScannedGrid } from "ninefold/scan";
import { useLayoutEffect, useRef } from "preact/hooks";
import { digitsOf } from "../game/digits";
import type { Grid } from "../game/grid";
import type { Position } from "../game/position";
import { Pills } from "../widgets/fields";
import { cellName, counted } from "../wording";
import { Crop } from "./Crop";
import { confirm, doubts } from "./doubts";
import { type Layer, write } from "./editing";
import { cursor } from "./work";

const LAYERS: { value: Layer; label: string }[] = [
  { value: "given", label: "Given" },
  { value: "entry", label: "My digit" },
  { value: "marks", label: "Marks" },
];

interface Props {
  grid: Grid;
  position: Position;
  pixels: HTMLCanvasElement;
  scan: ScannedGrid;
  selected: number;
  layer: Layer;
  onLayer: (layer: Layer) => void;
}

/** The selected cell as it is in the picture, and a way through the cells that are in doubt. */
export function CellReview({ grid, position, pixels, scan, selected, layer, onLayer }: Props) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (doubts.value[0] === undefined) return;
    cursor.value = doubts.value[0];
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [scan]);

  const cell = scan.cells[selected];
  if (!cell) return null;
  const digit = grid.given(selected) || (position.entries[selected] ?? 0);
  const marks = digitsOf(position.marks[selected]).map(grid.symbol).join(" ");
  const content = digit ? grid.symbol(digit) : marks ? `marked ${marks}` : "empty";
  const left = doubts.value;
  const isInDoubt = left.includes(selected);
  const moveOn = () => {
    if (isInDoubt) confirm([selected]);
    cursor.value = doubts.value.find((at) => at > selected) ?? doubts.value[0] ?? selected;
  };
  const chooseLayer = (next: Layer) => {
    if (digit) write(grid, selected, digit, next);
    onLayer(next);
  };
  return (
    <section ref={card} class="card review" aria-label="Picture" tabIndex={-1}>
      <div class="comparison">
        <Crop pixels={pixels} cells={[cell]} label={`${cellName(cell)} in the picture`} />
        <div aria-live="polite">
          <h2>
            {isInDoubt ? `Is ${cellName(cell)} ${content}?` : `${cellName(cell)} is ${content}`}
          </h2>
          <p class="muted">
            {left.length
              ? `${counted(left.length, "yellow cell")} to check. `
              : "No cell is in doubt. "}
            If it is wrong, type the right digit.
          </p>
        </div>
      </div>
      {left.length > 0 && (
        <div class="choices">
          <button class="primary" onClick={moveOn}>
            {isInDoubt && <Check />}
            {isInDoubt ? "Yes" : "Next to check"}
          </button>
          {left.length > 1 && <button onClick={() => confirm(left)}>All are right</button>}
        </div>
      )}
      <Pills label="This cell holds" choices={LAYERS} value={layer} onChange={chooseLayer} />
    </section>
  );
}

/** The whole grid as it is in the picture, straightened, with the selected cell outlined. */
export function WholePicture({
  pixels,
  scan,
  selected,
}: Pick<Props, "pixels" | "scan" | "selected">) {
  const side = Math.sqrt(scan.cells.length);
  const place = {
    "--side": side,
    "--row": Math.floor(selected / side),
    "--column": selected % side,
  };
  return (
    <div class="card">
      <div class="photograph" style={place}>
        <Crop pixels={pixels} cells={scan.cells} label="The grid in the picture" />
      </div>
    </div>
  );
}
