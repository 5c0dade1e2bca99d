import { attempt, checked, json, misuse, text } from "./boundary.js";
import initialise, * as wasm from "./generated/print.js";
import { loader } from "./loading.js";
import type { PrintOptions as Layout } from "./options.js";
import type { LoadOptions } from "./types.js";

export interface PrintOptions extends Layout {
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
