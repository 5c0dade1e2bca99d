// The package's public types. Later releases may add fields, and names of techniques and variants.

export type * from "./cells.js";
export type { Explanation, Game, Hint, House, Link, Statement, Step } from "./hints.js";
export type { Language, Level, Stock, Symmetry, Variant } from "./names.js";
export type {
  CandidatesOptions,
  CheckOptions,
  CountOptions,
  ExplainOptions,
  GenerateOptions,
  HintOptions,
  MinimizeOptions,
  RateOptions,
  ReadOptions,
  SolveOptions,
} from "./options.js";
export type * from "./replies.js";
export type { LoadOptions, SearchOptions } from "./syntax.js";
