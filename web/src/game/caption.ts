/**
 * A puzzle's title, author and rules. They come from untrusted input, so are only ever shown as
 * text.
 */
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

/** The puzzle and its caption as one JSON record, which the printer reads. */
export function asRecord(puzzle: string, caption: Caption): string {
  return JSON.stringify({ puzzle, ...captionOf(caption) });
}
