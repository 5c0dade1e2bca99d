// Shows a scanned picture beside what was read from it.

import { Check } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pills } from "../widgets/fields";
import { cellName, counted } from "../wording";
import { Crop } from "./Crop";
import { type Layer, write } from "./editing";
import { type Review, chosenLayer, confirm, doubts } from "./scanned";
import { cursor } from "./work";

const LAYERS: { value: Layer; label: string }[] = [
  { value: "given", label: "Given" },
  { value: "entry", label: "My digit" },
  { value: "marks", label: "Marks" },
];

function contentOf({ grid, digit, marks }: Review): string {
  if (digit) return `${digit === 8 ? "an" : "a"} ${grid.symbol(digit)}`;
  return marks.length ? `marked ${marks.map(grid.symbol).join(" ")}` : "empty";
}

/** The selected cell as it is in the picture, and a way through the cells that are in doubt. */
export function CellReview(review: Review) {
  const { grid, pixels, scan, selected, digit, marks, layer } = review;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (doubts.value[0] === undefined) return;
    cursor.value = doubts.value[0];
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [scan]);

  const cell = scan.cells[selected];
  if (!cell) return null;
  const [name, left] = [cellName(cell), doubts.value];
  const isLayerInDoubt = digit > 0 && scan.either.some((it) => cellName(it) === name);
  const whose = layer === "given" ? " that was given" : " that you wrote";
  const content = contentOf(review) + (isLayerInDoubt ? whose : "");
  const isInDoubt = left.includes(selected);
  const moveOn = () => {
    if (isInDoubt) confirm([selected]);
    cursor.value = doubts.value.find((at) => at > selected) ?? doubts.value[0] ?? selected;
  };
  // What the cell holds moves to the chosen layer. Of several marks, none is the large digit.
  const chooseLayer = (next: Layer) => {
    write(grid, selected, digit || (marks.length === 1 && marks[0]) || 0, next);
    chosenLayer.value = next;
  };
  return (
    <section ref={card} class="card review" aria-label="Picture" tabIndex={-1}>
      <div class="comparison">
        <Crop pixels={pixels} cells={[cell]} label={`${name} in the picture`} />
        <div aria-live="polite">
          <h2>{isInDoubt ? `Is ${name} ${content}?` : `${name} is ${content}`}</h2>
          <p class="muted">
            If not, {isLayerInDoubt ? "choose below" : "type the right digit or erase"}.{" "}
            {left.length
              ? `${counted(left.length, "yellow cell")} to check.`
              : "No cell is in doubt."}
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
export function WholePicture({ grid, pixels, scan, selected }: Review) {
  const { side } = grid.layout;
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
