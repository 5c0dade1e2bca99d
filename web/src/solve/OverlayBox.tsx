import { Checkbox } from "../widgets/fields";
import { type Overlay, overlays, setOverlay } from "./analysis";

const LABELS = {
  solution: "Show the solution",
  spare: "Show spare clues",
  candidates: "Show the possible digits",
  differences: "Show where solutions differ",
  clues: "Show clues to add",
};

/** Turns one of the board's overlays on or off. */
export function OverlayBox({ overlay }: { overlay: Overlay }) {
  return (
    <Checkbox
      label={LABELS[overlay]}
      value={overlays.value[overlay] ?? false}
      onChange={(isOn) => setOverlay(overlay, isOn)}
    />
  );
}
