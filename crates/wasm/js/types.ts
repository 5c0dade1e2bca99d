// Options and results. Later releases may add fields, and names of techniques and variants.

export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme";

export type Variant =
  | "x"
  | "windoku"
  | "jigsaw"
  | "killer"
  | "anti-knight"
  | "samurai"
  | "anti-king"
  | "disjoint"
  | "non-consecutive";

export type Symmetry =
  "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal" | "full";

/** One value, or the lowest and the highest. */
type Span<T> = T | readonly [T, T];

/** Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
}

export interface Candidate extends Cell {
  digit: number;
}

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

export interface LoadOptions {
  /** The module's address or bytes, or in Node its path, if it is not beside the code. */
  wasm?: string | URL | ArrayBuffer | Uint8Array;
}

export interface SearchOptions {
  /** Gives up once the call has taken this long. The default never does. */
  timeoutMs?: number;
}

/** What to generate, or what a puzzle's text cannot say. */
interface Kind {
  /** How many digits there are, from 3 to 25. */
  size?: number;
  box?: readonly [rows: number, columns: number] | "none";
  variant?: Variant | readonly Variant[];
}

export interface ReadOptions extends Kind {
  /** Stops after this many records, at most 100,000. Without it, longer input is refused. */
  limit?: number;
}

export interface CountOptions extends SearchOptions {
  /** The default is 1,000,000. */
  limit?: number;
}

export interface GenerateOptions extends Kind, SearchOptions {
  /** How many: 1 by default, and at most 100,000 in one call. */
  count?: number;
  /** A whole number below 2^64. The default is a fresh one. */
  seed?: string | number | bigint;
  /** The number of the first puzzle in the seed's sequence, from 0. */
  start?: number;
  level?: Span<Level>;
  rating?: Span<number>;
  clues?: Span<number>;
  /** The hardest technique that the players' ladder needs, such as `x-wing`. */
  technique?: string;
  symmetry?: Symmetry;
  /** No single clue is spare. */
  minimal?: boolean;
}

export interface ExplainOptions extends SearchOptions {
  /** The order of techniques: as players learn them, the default, or Sudoku Explainer's. */
  ladder?: "players" | "se";
}

export interface HintOptions extends ExplainOptions {
  /** 1, where to look; 2, which technique; 3, the default, the step. */
  depth?: 1 | 2 | 3;
}

type Flaw = "no solution" | "not unique";

interface Unanswered<Status> {
  status: Status;
}

export interface ReadPuzzle {
  status: "read";
  /** Where the record starts, from 1. */
  line: number;
  /** One line of cells where that says everything, and otherwise a SudokuPad link. */
  puzzle: string;
  /** The player's position, if the record is a saved game. */
  game?: Game;
  title?: string;
  author?: string;
  /** The setter's own wording of the rules. */
  rules?: string;
  /** The text that followed the puzzle on its line. */
  note?: string;
  /** It came with drawings or text, which may stand for rules that the engine does not know. */
  mayHideRules?: true;
}

export type PuzzleRecord = ReadPuzzle | { status: "unreadable"; line: number; reason: string };

/** A solution is one line: `1` to `9`, then `A` to `P`. Of several, it is the smallest. */
export type Outcome =
  { status: "unique" | "not unique"; solution: string } | Unanswered<"no solution" | "gave up">;

export type Count = { status: "exact" | "at least"; count: number } | Unanswered<"gave up">;

export type Verdict =
  | { status: "unique"; solution: string }
  | {
      status: "not unique";
      /** The two smallest. */
      solutions: [string, string];
      /** Where they differ. */
      cells: Cell[];
      /** Givens that would leave only the first. None can be spared. */
      clues: Candidate[];
    }
  | {
      status: "no solution";
      reason: string;
      /** The givens that clash, or cannot all hold. */
      cells: Cell[];
    }
  | Unanswered<"gave up">;

interface Rated {
  status: "rated";
  /** ER, the rating of the hardest step. */
  rating: number;
  /** The same, up to the first placement. */
  ep: number;
  /** That of the first step. */
  ed: number;
  level: Level;
  /** The hardest step's technique. A full grid has none. */
  technique: string | null;
}

export type Rating = Rated | Unanswered<Flaw | "gave up">;

export interface Generated {
  /** After `gave up`, some of the puzzles are missing. */
  status: "done" | "gave up";
  seed: string;
  puzzles: { puzzle: string; solution: string; number: number }[];
}

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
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
}

export interface Explanation {
  puzzle: string;
  status: "solved" | "mistake" | Flaw | "gave up";
  /** Why the path ends. */
  text: string;
  steps: Step[];
  /** A hint says which kind it is from depth 2, and where at depth 3. */
  mistake?: { kind: "wrong entry" | "missing mark" } & Partial<Candidate>;
}

export interface Hint extends Omit<Explanation, "status"> {
  status: "step" | Explanation["status"];
  /** The houses to look at, or else the digit. */
  look: { houses: House[]; digit: number | null };
  /** Candidates to pencil into unmarked cells, without which the step would change nothing. */
  new_marks?: Candidate[];
}
