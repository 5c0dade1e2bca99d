import { explain } from "../learn/lesson";
import { playPuzzle, resumeLatest } from "../play/games";
import { examine } from "../solve/bench";
import { readLink } from "./links";
import { view } from "./views";

/** Says whether the address names a game. */
function openAddress(): boolean {
  const { view: named, card } = readLink(location.hash);
  view.value = named;
  if (!card) return false;
  if (named === "solve" || named === "learn") {
    (named === "solve" ? examine : explain)(card);
    return false;
  }
  // A reload then finds the saved game, whichever is being played by that time.
  history.replaceState(null, "", `#${named}`);
  playPuzzle(card);
  return true;
}

/** Shows the view and the puzzle that the address names, now and whenever it changes. */
export function followAddress(): void {
  const hasGame = openAddress();
  if (!hasGame) resumeLatest();
  addEventListener("hashchange", openAddress);
}
