/** Its path has an XY-Chain. */
export const HARD =
  "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....";
export const SMALL = "1......2.3.....4";
export const SMALL_SOLUTION = "1243341243212134";
export const TWO_SOLUTIONS =
  "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
export const CLASHING = "11".padEnd(81, ".");
export const EMPTY = ".".repeat(81);

/** An f-puzzles document for `SMALL`. */
export function document(fields: Record<string, string>): string {
  const cell = (symbol: string) => (symbol === "." ? {} : { value: Number(symbol), given: true });
  const grid = SMALL.match(/..../g)?.map((row) => Array.from(row, cell));
  return JSON.stringify({ size: 4, grid, ...fields });
}
