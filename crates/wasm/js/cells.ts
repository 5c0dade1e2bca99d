// Generated from crates/api by `NINEFOLD_UPDATE=1 cargo test declarations`. Do not edit.

/**
 * Rows and columns count from 1.
 */
export type Cell = { row: number, column: number, };

/**
 * A digit in a cell.
 */
export type Candidate = { row: number, column: number, digit: number, };
