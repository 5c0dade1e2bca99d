/** The words that go with a puzzle. They may be anybody's, and are only ever shown as text. */
export interface Caption {
  title?: string;
  author?: string;
  rules?: string;
}

export interface CaptionedPuzzle extends Caption {
  puzzle: string;
}

export function captionOf({ title, author, rules }: Caption): Caption {
  return { title, author, rules };
}
