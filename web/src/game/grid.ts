import type { Cell, House } from "ninefold";
import type { Layout } from "../engine/page";

/** Finds the numbers of two figures in a sentence. Only those that are digits are captured. */
const NUMBERS = new RegExp(
  [
    String.raw`r[\d,]+c\d+(?:,\d+)*`,
    String.raw`\b(?:row|column|box|region|group|window) \d+`,
    String.raw`\b(?:rows|columns|boxes|regions|groups|windows) \d+(?:, \d+)* and \d+`,
    String.raw`\b\d+ (?:cells|steps|links|more|ways|digits)\b`,
    String.raw`\b(\d\d)(?=s?\b)`,
  ].join("|"),
  "gi",
);

/**
 * A puzzle's layout, with ways to look up cells and symbols. A cell is named by its index in
 * `cells`.
 */
export class Grid {
  readonly #indexes: Map<number, number>;

  constructor(readonly layout: Layout) {
    this.#indexes = new Map(layout.cells.map((cell, index) => [this.#key(cell), index]));
  }

  get cells() {
    return this.layout.cells;
  }

  #key({ row, column }: Cell): number {
    return row * (this.layout.side + 2) + column;
  }

  /** -1 for a place that is not in the grid. */
  indexOf = (cell: Cell): number => this.#indexes.get(this.#key(cell)) ?? -1;

  given(index: number): number {
    return this.cells[index]?.given ?? 0;
  }

  peers(index: number): readonly number[] {
    return this.cells[index]?.peers ?? [];
  }

  cellsOf = ({ kind, number }: House): readonly number[] =>
    this.layout.houses.find((it) => it.kind === kind && it.number === number)?.cells ?? [];

  /** A digit above 9 is a letter, unless the rules do arithmetic with it. */
  symbol = (digit: number): string =>
    this.layout.hasArithmetic ? String(digit) : this.layout.symbols.charAt(digit - 1);

  /** A sentence of the engine's, in which digits are numbers, with the symbols of the board. */
  spell = (text: string): string =>
    text.replace(NUMBERS, (match, digit?: string) =>
      digit && Number(digit) <= this.layout.size ? this.symbol(Number(digit)) : match,
    );

  /** 0 if the text is not one of this grid's symbols. */
  digit = (symbol: string): number =>
    symbol.length === 1 ? this.layout.symbols.indexOf(symbol.toUpperCase()) + 1 : 0;

  /** The digit of each cell in a solution's line, which has a dash for a samurai's hole. */
  digitsIn(solution: string): number[] {
    return Array.from(solution.replaceAll("-", ""), this.digit);
  }

  /** The next cell in a direction. It wraps at the edges, and skips holes. */
  neighbour(index: number, down: number, right: number): number {
    const wrap = (line: number) => ((line - 1 + this.layout.side) % this.layout.side) + 1;
    let cell: Cell = this.cells[index] ?? { row: 1, column: 1 };
    do cell = { row: wrap(cell.row + down), column: wrap(cell.column + right) };
    while (this.indexOf(cell) < 0);
    return this.indexOf(cell);
  }
}
