// A stored position in which a technique is the next step. scripts/examples.js finds them.

import type { Candidate, Game } from "ninefold";
import { upTo } from "../game/digits";
import { type Random, randomShuffle } from "./shuffle";

/** A candidate is written as its row, column and digit, so "135 926" is 5 in r1c3 and 6 in r9c2. */
export interface Example {
  puzzle: string;
  entries: string;
  /** The candidates that earlier steps ruled out. */
  struck: string;
}

const CELLS = upTo(9).flatMap((row) => upTo(9).map((column) => ({ row, column })));

function candidatesIn(text: string): Candidate[] {
  return (text.match(/\d{3}/g) ?? []).map((it) => {
    const [row = 0, column = 0, digit = 0] = Array.from(it, Number);
    return { row, column, digit };
  });
}

function digitsByCell(candidates: Candidate[]): number[][] {
  return CELLS.map(({ row, column }) =>
    candidates.filter((it) => it.row === row && it.column === column).map((it) => it.digit),
  );
}

/** A variant's puzzle is a link. */
export const isClassic = ({ puzzle }: Example): boolean => puzzle.length === CELLS.length;

/** With `random`, a classic position is shuffled. A variant's clues would not survive that. */
export function gameOf(example: Example, random?: Random): Game {
  const shuffle = random && isClassic(example) ? randomShuffle(random) : undefined;
  const moved = (candidates: Candidate[]) => (shuffle ? candidates.map(shuffle) : candidates);
  let { puzzle } = example;
  if (shuffle) {
    const digits = CELLS.map((cell, at) => ({ ...cell, digit: Number(puzzle[at]) }));
    const givens = digitsByCell(moved(digits.filter((it) => it.digit)));
    puzzle = givens.map(([digit]) => digit ?? ".").join("");
  }
  const struck = digitsByCell(moved(candidatesIn(example.struck)));
  const marks = CELLS.flatMap((cell, at) => {
    const gone = struck[at] ?? [];
    return gone.length ? { ...cell, digits: upTo(9).filter((it) => !gone.includes(it)) } : [];
  });
  return { puzzle, entries: moved(candidatesIn(example.entries)), marks };
}
