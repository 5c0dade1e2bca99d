import type { ScannedCell } from "ninefold/scan";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The width of the drawing, in pixels. */
const WIDTH = 720;

/** Maps the unit square onto a cell of the picture. Within one cell, perspective does not show. */
function placeOf({ corners: [topLeft, topRight, , bottomLeft] }: ScannedCell): DOMMatrix {
  const [x, y] = topLeft;
  const across = [topRight[0] - x, topRight[1] - y];
  const down = [bottomLeft[0] - x, bottomLeft[1] - y];
  return new DOMMatrix([...across, ...down, x, y]);
}

interface Props {
  pixels: HTMLCanvasElement;
  /** A square of cells in reading order: one of them, or the whole grid. */
  cells: readonly ScannedCell[];
  label: string;
}

/** Cells cut out of the picture, each drawn square and upright. */
export function Crop({ pixels, cells, label }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const side = Math.sqrt(cells.length);
    const pitch = WIDTH / side;
    context.imageSmoothingQuality = "high";
    for (const [at, cell] of cells.entries()) {
      const [x, y] = [(at % side) * pitch, Math.floor(at / side) * pitch];
      const square = new Path2D();
      square.rect(x, y, pitch, pitch);
      context.save();
      context.clip(square);
      context.setTransform(
        new DOMMatrix([pitch, 0, 0, pitch, x, y]).multiply(placeOf(cell).inverse()),
      );
      context.drawImage(pixels, 0, 0);
      context.restore();
    }
  }, [pixels, cells[0], cells.length]);
  return <canvas ref={canvas} width={WIDTH} height={WIDTH} role="img" aria-label={label} />;
}
