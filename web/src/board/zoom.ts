// Keeps what matters in view on a board that is zoomed in, and so scrolls.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "ninefold";
import type { Scene } from "./scene";

/** The cells that an annotation is about, in groups. The later a group, the more it matters. */
function annotatedCells({ grid, annotation }: Scene): Cell[][] {
  const tinted = annotation?.tints?.flatMap((it) => it.cells.flatMap((at) => grid.cells[at] ?? []));
  const toned = annotation?.highlights?.map((it) => [...it.candidates]) ?? [];
  const link = annotation?.tints?.find((it) => it.tint === "current")?.cells ?? [];
  const last = toned.findLast((it) => it.length) ?? [];
  return [tinted ?? [], toned.flat(), last, link.flatMap((at) => grid.cells[at] ?? [])];
}

/** How far to scroll to bring a span into view. One that is too long is scrolled to its start. */
function shift(start: number, end: number, viewStart: number, viewEnd: number): number {
  return Math.min(start - viewStart, Math.max(0, end - viewEnd));
}

function reveal(board: HTMLElement, cells: Cell[]): void {
  const rows = board.querySelectorAll("[role=row]");
  const boxes = cells.flatMap(
    ({ row, column }) => rows[row - 1]?.children[column - 1]?.getBoundingClientRect() ?? [],
  );
  if (!boxes[0]) return;
  // Half a cell beyond them shows what lies next.
  const margin = boxes[0].width / 2;
  const from = (side: "left" | "top") => Math.min(...boxes.map((box) => box[side])) - margin;
  const to = (side: "right" | "bottom") => Math.max(...boxes.map((box) => box[side])) + margin;
  const { left, top } = board.getBoundingClientRect();
  board.scrollBy(
    shift(from("left"), to("right"), left, left + board.clientWidth),
    shift(from("top"), to("bottom"), top, top + board.clientHeight),
  );
}

/** Scrolls the element that takes the ref to the annotation, or else to the selected cell. */
export function useZoomFollowing(
  isZoomed: boolean,
  scene: Scene,
  selected: number,
): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  const groups = annotatedCells(scene);
  const follow = (cells: Cell[]) => {
    if (isZoomed && board.current) reveal(board.current, cells);
  };
  useLayoutEffect(
    () => follow(scene.grid.cells.slice(selected, selected + 1)),
    [isZoomed, selected],
  );
  useLayoutEffect(() => groups.forEach(follow), [isZoomed, JSON.stringify(groups)]);
  return board;
}
