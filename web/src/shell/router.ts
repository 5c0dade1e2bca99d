import { explain } from "../learn/lesson";
import { playPuzzle, resumeLatest } from "../play/games";
import { openInSolver } from "../solve/state";
import { readLink } from "./links";
import { view } from "./views";

/** Opens the view and the puzzle that the address names. Returns whether that starts a game. */
function openAddress(): boolean {
  const { view: named, captioned } = readLink(location.hash);
  view.value = named;
  if (!captioned) return false;
  // Takes the puzzle out of the address. Otherwise Back or a reload would open it again, in place of
  // whatever has been done since.
  history.replaceState(null, "", `#${named}`);
  if (named === "solve") openInSolver(captioned);
  else if (named === "learn") explain(captioned);
  else playPuzzle(captioned);
  return named !== "solve" && named !== "learn";
}

/** Shows the view and the puzzle that the address names, now and whenever it changes. */
export function followAddress(): void {
  const hasGame = openAddress();
  if (!hasGame) resumeLatest();
  addEventListener("hashchange", openAddress);
}
