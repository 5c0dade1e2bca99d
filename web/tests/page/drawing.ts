import type { Page } from "@playwright/test";

interface Point {
  x: number;
  y: number;
}

/** Measures the arrows on the board as the browser has drawn them. Lengths are in the board's units. */
export function measureArrows(page: Page) {
  return page.locator(".figures").evaluate((svg: SVGSVGElement) => {
    // Points a unit apart on each cubic curve. `getPointAtLength` would take far longer.
    const lines = [...svg.querySelectorAll(".link .line")].map((path) => {
      const numbers =
        path
          .getAttribute("d")
          ?.match(/-?[\d.]+/g)
          ?.map(Number) ?? [];
      const points: Point[] = [];
      for (let t = 0; t <= 1; t += 1 / 4096) {
        const weights = [(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t ** 2, t ** 3];
        const [x = 0, y = 0] = [0, 1].map((axis) =>
          weights.reduce((sum, weight, at) => sum + weight * (numbers[2 * at + axis] ?? NaN), 0),
        );
        const last = points.at(-1);
        if (!last || Math.hypot(x - last.x, y - last.y) >= 1) points.push({ x, y });
      }
      return points;
    });
    const isNear = (a: Point, b: Point, gap: number) =>
      Math.abs(a.x - b.x) < gap && Math.hypot(a.x - b.x, a.y - b.y) < gap;

    // Two lines of width 2.4 touch when their middles are that near. A crossing is a short touch.
    let longestTouch = 0;
    for (const [index, line] of lines.entries()) {
      for (const other of lines.slice(index + 1)) {
        let run = 0;
        for (const point of line) {
          run = other.some((it) => isNear(point, it, 2.4)) ? run + 1 : 0;
          longestTouch = Math.max(longestTouch, run);
        }
      }
    }

    const frame = svg.getBoundingClientRect();
    const clipped = [...svg.querySelectorAll(".link path, .chip")].filter((shape) => {
      const { left, top, right, bottom } = shape.getBoundingClientRect();
      return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
    });

    const chips = [...svg.querySelectorAll<SVGGElement>(".chip")].map((chip) => {
      const { e: x, f: y } = chip.transform.baseVal.getItem(0).matrix;
      return {
        x,
        y,
        radius: (chip.querySelector<SVGGraphicsElement>(".shape")?.getBBox().width ?? 0) / 2,
      };
    });
    const throughChips = lines.filter((line) =>
      chips.some((chip) => line.some((point) => isNear(point, chip, chip.radius * 0.8))),
    );

    // A line is cut away inside the mask's ellipses, so each digit that it passes must have one.
    const holes = [...svg.querySelectorAll("mask ellipse")].map((it) => ({
      x: Number(it.getAttribute("cx")),
      y: Number(it.getAttribute("cy")),
      rx: Number(it.getAttribute("rx")),
      ry: Number(it.getAttribute("ry")),
    }));
    const isCut = (point: Point) =>
      holes.some(({ x, y, rx, ry }) => Math.hypot((point.x - x) / rx, (point.y - y) / ry) < 1);
    const inks = [...svg.querySelectorAll("text")].map((text) => {
      const size = Number(text.getAttribute("font-size"));
      return {
        x: Number(text.getAttribute("x")),
        y: Number(text.getAttribute("y")) - size * 0.365,
        size,
      };
    });
    const seen = lines.map((line) => line.filter((point) => !isCut(point)));
    const visible = seen.flat();
    const overDigits = inks.filter((ink) =>
      visible.some((point) => isNear(point, ink, ink.size * 0.36)),
    );

    return {
      count: lines.length,
      longestTouch,
      clipped: clipped.length,
      throughChips: throughChips.length,
      overDigits: overDigits.length,
      shortest: Math.min(...seen.map((line) => line.length)),
    };
  });
}
