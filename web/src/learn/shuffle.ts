// Changes how a classic 9x9 position looks, and not what can be deduced in it.

import type { Candidate } from "ninefold";
import { upTo } from "../game/digits";

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

function shuffled(count: number, random: Random): number[] {
  const drawn = upTo(count).map((item) => ({ item, rank: random() }));
  return drawn.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
}

/** An order of nine lines that keeps each band's three together. */
function lineOrder(random: Random): number[] {
  return shuffled(3, random).flatMap((band) => shuffled(3, random).map((it) => 3 * band - 3 + it));
}

/** Where each candidate goes when lines and digits are swapped about, and perhaps the grid turned. */
export function randomShuffle(random: Random): (candidate: Candidate) => Candidate {
  const [rows, columns, digits] = [lineOrder(random), lineOrder(random), shuffled(9, random)];
  const isTransposed = random() < 0.5;
  return ({ row, column, digit }) => ({
    row: rows[(isTransposed ? column : row) - 1] ?? 0,
    column: columns[(isTransposed ? row : column) - 1] ?? 0,
    digit: digits[digit - 1] ?? 0,
  });
}
