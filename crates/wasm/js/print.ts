import { attempt, checked, json, misuse, text } from "./boundary.js";
import initialise, * as wasm from "./generated/print.js";
import { loader } from "./loading.js";
import type { LoadOptions, SearchOptions } from "./types.js";

export interface PrintOptions extends SearchOptions {
  /** `A4`, the default, `A5`, `Letter`, or a size such as `6x9in`. */
  paper?: string;
  perPage?: 1 | 2 | 4 | 6;
  /** Adds a title page, contents, rules and a section for each level. */
  book?: boolean;
  title?: string;
  author?: string;
  /** Prints the answers at the back, which is the default. */
  answers?: boolean;
  largePrint?: boolean;
  /** Pencils in the digits that no given rules out. */
  marks?: boolean;
  /** A TrueType or OpenType font, for scripts other than Latin, Greek and Cyrillic. */
  font?: Uint8Array;
}

export interface Pdf {
  bytes: Uint8Array;
  /** What to know before printing, such as that a puzzle repeats. */
  warnings: string[];
}

export interface Printer {
  /** Lays out sheets or a book. Every puzzle must have exactly one solution. */
  pdf(puzzles: readonly string[], options?: PrintOptions): Pdf;
}

const start = loader(initialise);

function pdf(puzzles: readonly string[], all: PrintOptions = {}): Pdf {
  const { font, ...options } = checked(all);
  if (!Array.isArray(puzzles)) throw misuse("puzzles", "a list", puzzles);
  if (font !== undefined && !(font instanceof Uint8Array)) {
    throw misuse("font", "a Uint8Array", font);
  }
  const texts = Array.from(puzzles, (puzzle, at) => text(puzzle, `puzzle ${String(at + 1)}`));
  const printed = attempt(() => wasm.pdf(texts, json(options), font));
  try {
    return { bytes: printed.bytes, warnings: printed.warnings };
  } finally {
    printed.free();
  }
}

/** Loads the printer, which is a module apart from the engine. */
export async function loadPrinter(options: LoadOptions = {}): Promise<Printer> {
  await start(options, new URL("./generated/print_bg.wasm", import.meta.url));
  return { pdf };
}
