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
  if (named === "solve") {
    openInSolver(captioned);
    return false;
  }
  if (named === "learn") {
    explain(captioned);
    return false;
  }
  // Takes the puzzle out of the address, so that a reload resumes the latest game and not this one.
  history.replaceState(null, "", `#${named}`);
  playPuzzle(captioned);
  return true;
}

/** Shows the view and the puzzle that the address names, now and whenever it changes. */
export function followAddress(): void {
  const hasGame = openAddress();
  if (!hasGame) resumeLatest();
  addEventListener("hashchange", openAddress);
}
