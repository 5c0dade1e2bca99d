import type { Candidate, Cell } from "ninefold";
import type { Layout } from "../engine/page";

export interface Point {
  x: number;
  y: number;
}

/** Where things go in a cell, in the units of the underlay. */
export class Metrics {
  readonly cell: number;
  readonly digitSize: number;
  readonly markSize: number;
  readonly #columns: number;
  readonly #inset: Point;
  readonly #pitch: Point;

  constructor({ size, hasCages, underlay }: Layout) {
    this.cell = underlay.cell;
    this.#columns = Math.ceil(Math.sqrt(size));
    // Dots and signs lie across the edge between two cells.
    const margin = /class="(dot|xv|greater-than)"/.test(underlay.svg) ? 0.12 : 0.06;
    // A cage takes the edge of a cell, and its sum takes the top.
    const [side, top, bottom] = hasCages ? [0.15, 0.28, 0.12] : [margin, margin, margin];
    this.#inset = { x: side * this.cell, y: top * this.cell };
    this.#pitch = {
      x: ((1 - 2 * side) * this.cell) / this.#columns,
      y: ((1 - top - bottom) * this.cell) / Math.ceil(size / this.#columns),
    };
    this.markSize =
      Math.min(this.#pitch.x, this.#pitch.y, 0.32 * this.cell) * (hasCages ? 1 : 0.86);
    this.digitSize = (hasCages ? 0.52 : 0.6) * this.cell;
  }

  corner({ row, column }: Cell): Point {
    return { x: (column - 1) * this.cell, y: (row - 1) * this.cell };
  }

  centre(cell: Cell): Point {
    const { x, y } = this.corner(cell);
    return { x: x + this.cell / 2, y: y + this.cell / 2 };
  }

  mark = (candidate: Candidate): Point => {
    const { x, y } = this.corner(candidate);
    const place = candidate.digit - 1;
    return {
      x: x + this.#inset.x + ((place % this.#columns) + 0.5) * this.#pitch.x,
      y: y + this.#inset.y + (Math.floor(place / this.#columns) + 0.5) * this.#pitch.y,
    };
  };

  get highlightRadius(): number {
    return this.markSize * 0.57;
  }
}
