// A link is `#VIEW?puzzle=…`, with any of `title`, `author` and `rules`. Those in the wild must go
// on opening, so a release may only add parameters. A fragment never reaches the server.

import type { CaptionedPuzzle } from "../game/caption";
import { VIEWS, type View } from "./views";

const CAPTION_FIELDS = ["title", "author", "rules"] as const;

export function linkTo(card: CaptionedPuzzle): string {
  const query = new URLSearchParams({ puzzle: card.puzzle });
  for (const field of CAPTION_FIELDS) {
    if (card[field]) query.set(field, card[field]);
  }
  // Chat programs take a full stop at the end of a link for punctuation.
  return new URL(`#play?${query.toString().replace(/\.$/, "%2E")}`, location.href).href;
}

export function readLink(link: string): { view: View; card?: CaptionedPuzzle } {
  const [, name, parameters] = /#(\w+)(?:\?(\S*))?\s*$/.exec(link) ?? [];
  const view = VIEWS.find((known) => known === name) ?? "play";
  const query = new URLSearchParams(parameters);
  const puzzle = query.get("puzzle");
  if (puzzle === null) return { view };
  const card: CaptionedPuzzle = { puzzle };
  for (const field of CAPTION_FIELDS) card[field] = query.get(field) ?? undefined;
  return { view, card };
}
