// Finds a curve for each link that stays on the board, and keeps clear of digits and other links.

import type { Point } from "./metrics";

/** An ellipse around something that is drawn on the board. */
export interface Obstacle extends Point {
  rx: number;
  ry: number;
  /** Whether a line through it would be misread, as one through a coloured candidate would. */
  isSolid: boolean;
}

export interface Terrain {
  /** The width and height of the square from 0, 0 that curves stay in. */
  extent: number;
  /** How far from its candidate's centre a curve ends. */
  radius: number;
  obstacles: Obstacle[];
}

/** The control points of a cubic Bézier curve. */
export type Curve = [Point, Point, Point, Point];

/** The side of a square of the cost map, and the distance between the points tried on a curve. */
const GRAIN = 2;
/** Lines that are nearer than this look like one. */
const CLEARANCE = 4.5;
/** What each unit of a curve's length costs, beyond the 1 that it costs in the open. */
const COST = { digit: 5, solid: 400, link: 40, outside: 1e6 };
/** An arrowhead is this long, and needs open ground more than the rest of its curve does. */
export const HEAD = 7;

/** The angles, from the straight line, at which a curve may leave and arrive. */
const ANGLES = [0, 9, 19, 31, 45, 62, 82, 105, 130]
  .flatMap((degrees) => (degrees ? [degrees, -degrees] : [0]))
  .map((degrees) => (degrees * Math.PI) / 180);

export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function pointOn([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t;
  const [p, q, r, u] = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
  return { x: p * a.x + q * b.x + r * c.x + u * d.x, y: p * a.y + q * b.y + r * c.y + u * d.y };
}

const stepsAlong = ([a, b, c, d]: Curve) =>
  Math.ceil((distance(a, b) + distance(b, c) + distance(c, d)) / GRAIN);

/** What it costs to draw through each small square of the board. */
class CostMap {
  readonly #side: number;
  readonly #costs: Float32Array;

  constructor(readonly extent: number) {
    this.#side = Math.ceil(extent / GRAIN) + 1;
    this.#costs = new Float32Array(this.#side ** 2);
  }

  at({ x, y }: Point): number {
    if (Math.min(x, y) < GRAIN || Math.max(x, y) > this.extent - GRAIN) return COST.outside;
    return this.#costs[Math.round(y / GRAIN) * this.#side + Math.round(x / GRAIN)] ?? 0;
  }

  /** Adds `cost` to every square in any of the ellipses, once. */
  add(centres: Point[], rx: number, ry: number, cost: number): void {
    const squares = new Set<number>();
    const first = (middle: number, half: number) => Math.max(0, Math.ceil((middle - half) / GRAIN));
    for (const { x, y } of centres) {
      const [right, bottom] = [Math.min(x + rx, this.extent), Math.min(y + ry, this.extent)];
      for (let row = first(y, ry); row * GRAIN <= bottom; row++) {
        for (let column = first(x, rx); column * GRAIN <= right; column++) {
          const isInside = ((column * GRAIN - x) / rx) ** 2 + ((row * GRAIN - y) / ry) ** 2 <= 1;
          if (isInside) squares.add(row * this.#side + column);
        }
      }
    }
    for (const square of squares) this.#costs[square] = (this.#costs[square] ?? 0) + cost;
  }

  /** Takes up the room of a curve or, with a `sign` of -1, gives it back. */
  occupy(curve: Curve, sign: 1 | -1): void {
    const steps = stepsAlong(curve);
    const points = Array.from({ length: steps + 1 }, (_, at) => pointOn(curve, at / steps));
    this.add(points, CLEARANCE, CLEARANCE, sign * COST.link);
  }

  /** The cost of a curve, or some number over `limit` if it is more than that. */
  along(curve: Curve, limit: number): number {
    const steps = stepsAlong(curve);
    let [total, length, last] = [0, 0, curve[3]];
    for (let at = steps - 1; at >= 0 && total <= limit; at--) {
      const point = pointOn(curve, at / steps);
      const stride = distance(last, point);
      total += stride * (1 + this.at(point) * (length < HEAD ? 6 : 1));
      length += stride;
      last = point;
    }
    return total;
  }
}

function cheapest(from: Point, to: Point, radius: number, costs: CostMap): Curve {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const span = distance(from, to);
  const out = (centre: Point, angle: number, length: number) => ({
    x: centre.x + Math.cos(angle) * length,
    y: centre.y + Math.sin(angle) * length,
  });
  let best: Curve = [from, from, to, to];
  let least = Infinity;
  // Between neighbours there is no room for an arrowhead, so the curve must arch out to one side.
  const mustArch = span < 2 * radius + 2 * HEAD;
  const reaches = mustArch
    ? [radius * 1.7, radius * 2.6]
    : [span / 4, Math.max(span / 9, HEAD / 2), Math.min(span / 2.5, radius * 3)];
  for (const reach of reaches) {
    for (const leaving of ANGLES) {
      for (const arriving of ANGLES) {
        if (mustArch && (leaving * arriving < 1.4 || Math.abs(leaving + arriving) < 2.8)) continue;
        const [ahead, back] = [heading + leaving, heading + Math.PI - arriving];
        const curve: Curve = [
          out(from, ahead, radius),
          out(from, ahead, radius + reach),
          out(to, back, radius + reach),
          out(to, back, radius),
        ];
        const hasKink = (radius + reach) * (Math.cos(leaving) + Math.cos(arriving)) > span;
        if (hasKink) continue;
        // A low, even arc is the easiest to follow with the eye.
        const bending =
          25 * Math.abs(leaving - arriving) + (4 + reach / 2) * (leaving ** 2 + arriving ** 2);
        const cost = bending + costs.along(curve, least - bending);
        if (cost < least) [best, least] = [curve, cost];
      }
    }
  }
  return best;
}

/** A curve for each pair of ends. Links may cross, but they do not run together. */
export function route(ends: (readonly [Point, Point])[], terrain: Terrain): Curve[] {
  const costs = new CostMap(terrain.extent);
  for (const it of terrain.obstacles)
    costs.add([it], it.rx, it.ry, it.isSolid ? COST.solid : COST.digit);
  const curves: Curve[] = [];
  // Short links have the fewest ways to go, so they choose first. In the second round each link
  // chooses again, now that it can see all the others.
  const order = [...ends.entries()].sort(([, a], [, b]) => distance(...a) - distance(...b));
  for (const [at, [from, to]] of [...order, ...order]) {
    if (curves[at]) costs.occupy(curves[at], -1);
    curves[at] = cheapest(from, to, terrain.radius, costs);
    costs.occupy(curves[at], 1);
  }
  return curves;
}
