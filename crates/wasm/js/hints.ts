// Games, hints and explanations. The library writes this JSON itself, and a test holds its replies
// to these types.

import type { Candidate, Cell } from "./cells.js";

export interface House {
  /** `row`, `column`, `box`, `region`, `diagonal`, `window`, `disjoint group` or `extra region`. */
  kind: string;
  number: number;
}

/** A game in progress. A cell without marks keeps every candidate. */
export interface Game {
  puzzle: string;
  entries?: readonly Candidate[];
  marks?: readonly (Cell & { digits: readonly number[] })[];
}

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** An assumption, or something that follows from the statements since one. */
export interface Statement {
  text: string;
  /** How many assumptions it stands under, counting itself if it is one. */
  depth: number;
  /** An assumption ends whatever was assumed at its own depth or deeper. */
  assumed: boolean;
  /** The candidates that it makes true. */
  true?: Candidate[];
  /** Those that it makes false. */
  false?: Candidate[];
  links?: Link[];
  houses?: House[];
  /** The cells of the clue or pattern that it uses, or the cell that is left with no digit. */
  cells?: Cell[];
}

export interface Step {
  /** Its stable name. A hint of depth 1 has none. */
  technique: string | null;
  text: string;
  /** A placed digit also leaves the cell's peers, which is not listed. */
  placements: Candidate[];
  eliminations: Candidate[];
  /** The candidates that justify the step. */
  pattern?: Candidate[];
  /** Fins, or the candidates that keep a deadly pattern away. */
  extras?: Candidate[];
  /** Lists of candidates that want a colour each. */
  groups?: Candidate[][];
  /** The houses in which the pattern is found. */
  houses?: House[];
  /** The houses that it acts on. */
  covers?: House[];
  links?: Link[];
  /** A chain in Eureka notation. */
  eureka?: string;
  /** A forcing chain's argument, in lines. */
  proof?: string[];
  /** The cells of each cage, line or other clue that it reads. */
  clues?: Cell[][];
  /** A forcing chain, a chain through clues or a trial, a statement at a time. */
  reasoning?: Statement[];
}

export interface Explanation {
  puzzle: string;
  status: "solved" | "mistake" | "no solution" | "not unique" | "gave up";
  /** Why the path ends. */
  text: string;
  steps: Step[];
  /** A hint says which kind it is from depth 2, and where at depth 3. */
  mistake?: { kind: "wrong entry" | "missing mark" } & Partial<Candidate>;
}

export interface Hint extends Omit<Explanation, "status"> {
  status: "step" | Explanation["status"];
  /** It is there if the puzzle was found to have several solutions. */
  warning?: string;
  /** The houses to look at, or else the digit. */
  look: { houses: House[]; digit: number | null };
  /** Candidates to pencil into unmarked cells, without which the step would change nothing. */
  new_marks?: Candidate[];
}
