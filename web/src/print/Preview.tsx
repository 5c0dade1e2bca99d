import { useEffect, useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { cellAppearances } from "../board/scene";
import { quickCall } from "../engine/client";
import { Job } from "../engine/job";
import { upTo } from "../game/digits";
import { Grid } from "../game/grid";
import { generateOptions } from "../game/kinds";
import { makePuzzle, session } from "../play/games";
import { analysis } from "../solve/state";
import { options, plan } from "./state";

const sampling = new Job();

/** A puzzle of the planned size and variant, at a level that is quick to make. */
function useSample(): Grid | undefined {
  const [sample, setSample] = useState<Grid>();
  const { size, variant } = plan.value;
  useEffect(() => {
    setSample(undefined);
    sampling.start("Sketching", async (signal) => {
      const request = generateOptions({ size, variant, level: size > 6 ? "easy" : "beginner" });
      const puzzle = await makePuzzle(signal, { ...request, seed: 1 });
      const layout = await quickCall((engine) => engine.layout(puzzle));
      if (!signal.aborted) setSample(new Grid(layout));
    });
    return sampling.cancel;
  }, [size, variant]);
  return sample;
}

/** A preview of one page, which shows the same sample puzzle in every place. */
export function Preview() {
  const { perPage, title } = options.value;
  const grids = { new: useSample(), game: session.value?.grid, solver: analysis.value?.grid };
  const grid = grids[plan.value.source];
  return (
    <figure class="preview">
      <div class="paper" data-per-page={perPage} aria-hidden="true">
        <strong>{title}</strong>
        {grid &&
          upTo(perPage).map((number) => (
            <Picture key={number} grid={grid} appearances={cellAppearances({ grid })} />
          ))}
      </div>
      <figcaption class="muted">A sketch of the layout</figcaption>
    </figure>
  );
}
