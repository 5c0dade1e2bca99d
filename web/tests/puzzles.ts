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

/** Its path has a chain. */
export const SIXTEEN =
  "F.C.D.1.B....3.438..7..G4C.F.596E9.....C3.5G....2....5......E.......F....A2..6.3.F1....B.6.........G.2.A....B.4......7.6...5.A.1.....6C8...E.1..9.7.1.G.8F6..42........FD.A9.C3....EA.7214.B..5.G....A...5D..E7..B.D8F..G...4..5.A8..3..FE.1....5.E....7A.C..81.";
export const SAMURAI =
  "..85.9641---96.57..1..5..462..---.71......1.....3..---.....97.2.812...73---.....4.633...715.4---....3.1.76..9531.8---....15.2..923..756.8.43.62.8.......581..4....89..41.15......76.12..5...6------9....62.5------------.4...28..------------...8.7.64------.9......59.4..35...9...62..374.........865.7.5...9.17.......7.232.....5.---..12.54.9.8..916..---6.5.9..1....852..1---2...78.5.8...7..2.---..784.62.6..13..87---3....7...7.59...16---...3...8.";
