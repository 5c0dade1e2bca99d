import { effect } from "@preact/signals";
import type { Job } from "../engine/job";
import { explain, explaining } from "../learn/lesson";
import { opening, playPuzzle, resumeLatest } from "../play/games";
import { openInSolver } from "../solve/state";
import { readLink } from "./links";
import { clearAddress, view } from "./views";

/** The link stays in the address until it has opened or is cancelled, so a reload tries it again. */
function clearAddressAfter(job: Job): void {
  const link = location.hash;
  const stop = effect(() => {
    if (job.activity.value ?? job.error.value) return;
    if (location.hash === link) clearAddress();
    stop();
  });
}

/** Opens the view and the puzzle that the address names. Returns whether that starts a game. */
function openAddress(): boolean {
  const { view: named, captioned } = readLink(location.hash);
  view.value = named;
  if (!captioned) return false;
  if (named === "solve") {
    clearAddress();
    openInSolver(captioned);
    return false;
  }
  if (named === "learn") explain(captioned);
  else playPuzzle(captioned);
  clearAddressAfter(named === "learn" ? explaining : opening);
  return named !== "learn";
}

/** Shows the view and the puzzle that the address names, now and whenever it changes. */
export function followAddress(): void {
  const hasGame = openAddress();
  if (!hasGame) resumeLatest();
  addEventListener("hashchange", openAddress);
}
