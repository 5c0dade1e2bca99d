import { ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Cells } from "./Cells";
import { Numbers } from "./Numbers";
import { Picture } from "./Picture";
import { type Scene, cellAppearances } from "./scene";
import { useZoomFollowing } from "./zoom";

/** Wide enough for a finger, and for pencil marks to be read. */
const ZOOMED_CELL_PIXELS = 52;

interface Props extends Scene {
  /** Without it the board is only for reading, though the keyboard still moves over it. */
  onSelect?: (index: number) => void;
  /** Shown in the place of the grid. */
  cover?: ComponentChildren;
  isSolved?: boolean;
}

export function Board({ onSelect, cover, isSolved, ...scene }: Props) {
  const [cursor, setCursor] = useState(0);
  const [wantsZoom, setZoom] = useState(false);
  const { grid } = scene;
  const canZoom = grid.layout.side > 9;
  const isZoomed = canZoom && wantsZoom;
  const appearances = cellAppearances(scene);
  const width = isZoomed ? `${grid.layout.side * ZOOMED_CELL_PIXELS}px` : undefined;
  const selected = scene.selected ?? Math.min(cursor, appearances.length - 1);
  const board = useZoomFollowing(isZoomed && !cover, scene, selected);
  return (
    <div class="board-area">
      <div
        ref={board}
        class={isZoomed ? "board zoomed" : "board"}
        data-solved={isSolved || undefined}
      >
        {cover ? (
          <div class="cover">{cover}</div>
        ) : (
          <div class="numbered" style={{ width }}>
            <Numbers grid={grid} />
            <div class={onSelect ? "sheet editable" : "sheet"}>
              <Picture grid={grid} appearances={appearances} annotation={scene.annotation} />
              <Cells
                grid={grid}
                appearances={appearances}
                selected={selected}
                onSelect={onSelect ?? setCursor}
              />
            </div>
          </div>
        )}
      </div>
      {canZoom && (
        <button class="quiet zoom" onClick={() => setZoom(!isZoomed)}>
          {isZoomed ? <ZoomOut /> : <ZoomIn />}
          {isZoomed ? "Zoom out" : "Zoom in"}
        </button>
      )}
    </div>
  );
}

/** Holds the board's place until there is a puzzle to show. */
export function EmptyBoard() {
  return (
    <div class="board-area">
      <div class="board">
        <div class="cover" />
      </div>
    </div>
  );
}
