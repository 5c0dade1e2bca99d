// Generated from crates/api by `NINEFOLD_UPDATE=1 cargo test declarations`. Do not edit.

import type { Candidate, Cell } from "./cells.js";

export type PencilMarks = { row: number, column: number, digits: Array<number>, };

export type ScannedCell = { row: number, column: number,
/**
 * The large digit that it looked most like, before the rules had a say.
 */
seen: number | null,
/**
 * The estimated probability, from 0 to 1, that its digit and marks are right.
 */
confidence: number, corners: [[number, number], [number, number], [number, number], [number, number]], };

/**
 * A grid that was read. Its `puzzle`, `entries` and `marks` are a game.
 */
export type ScannedGrid = { status: "read",
/**
 * The version of the saved game that this also is.
 */
ninefold_game: number,
/**
 * The givens alone, as one line.
 */
puzzle: string,
/**
 * The rows and columns of a box. A line does not tell `[3, 2]` from the usual `[2, 3]`.
 */
boxes: [number, number],
/**
 * Every large digit, printed or written, as one line.
 */
digits: string,
/**
 * The digits that the player wrote.
 */
entries: Array<Candidate>, marks: Array<PencilMarks>,
/**
 * Reasons to compare the result with the picture. Usually there are none.
 */
warnings: Array<string>,
/**
 * The cells that may be misread.
 */
doubtful: Array<Cell>,
/**
 * The cells where the rules chose another digit than the one that it looked most like.
 */
corrected: Array<Cell>,
/**
 * The cells whose digit is clear, but may be either a given or an entry.
 */
either: Array<Cell>,
/**
 * As `[x, y]` in pixels: top left, top right, bottom right and bottom left.
 */
corners: [[number, number], [number, number], [number, number], [number, number]],
/**
 * Every cell, in reading order.
 */
cells: Array<ScannedCell>, };

/**
 * One grid of a picture, or the reason why there is none.
 */
export type Scan = ScannedGrid | { status: "unreadable", reason: string, };
