// A link is `#VIEW?puzzle=…`, with any of `title`, `author` and `rules`. Shared links must open in
// every later release, so a release may only add parameters. The fragment is never sent to the
// server.

import type { CaptionedPuzzle } from "../game/caption";
import { VIEWS, type View } from "./views";

const CAPTION_FIELDS = ["title", "author", "rules"] as const;

export function linkTo(captioned: CaptionedPuzzle): string {
  const query = new URLSearchParams({ puzzle: captioned.puzzle });
  for (const field of CAPTION_FIELDS) {
    if (captioned[field]) query.set(field, captioned[field]);
  }
  // Chat programs take a full stop at the end of a link for punctuation.
  return new URL(`#play?${query.toString().replace(/\.$/, "%2E")}`, location.href).href;
}

export function readLink(link: string): { view: View; captioned?: CaptionedPuzzle } {
  const [, name, parameters] = /#(\w+)(?:\?(\S*))?\s*$/.exec(link) ?? [];
  const view = VIEWS.find((known) => known === name) ?? "play";
  const query = new URLSearchParams(parameters);
  const puzzle = query.get("puzzle");
  if (puzzle === null) return { view };
  const captioned: CaptionedPuzzle = { puzzle };
  for (const field of CAPTION_FIELDS) captioned[field] = query.get(field) ?? undefined;
  return { view, captioned };
}
