import type { Candidate, Link } from "ninefold";
import { useId, useMemo } from "preact/hooks";
import type { Grid } from "../game/grid";
import type { Annotation } from "./annotation";
import type { Metrics, Point } from "./metrics";
import { type Curve, HEAD, type Obstacle, distance, route } from "./routes";
import type { CellAppearance } from "./scene";

const coordinates = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The nearest two of a link's candidates. */
function endsOf({ from, to }: Link, metrics: Metrics): (readonly [Point, Point])[] {
  const pairs = from.flatMap((a) => to.map((b) => [metrics.mark(a), metrics.mark(b)] as const));
  return pairs.sort((one, other) => distance(...one) - distance(...other)).slice(0, 1);
}

/** The room that each digit and pencil mark takes. */
function obstaclesOf(appearances: CellAppearance[], grid: Grid, metrics: Metrics): Obstacle[] {
  const glyph = (at: Point, size: number, digit: number) => ({
    ...at,
    rx: size * (grid.symbol(digit).length > 1 ? 0.55 : 0.38),
    ry: size * 0.47,
  });
  const radius = metrics.highlightRadius;
  return appearances.flatMap((cell) =>
    cell.digit
      ? { ...glyph(metrics.centre(cell), metrics.digitSize, cell.digit), isSolid: false }
      : cell.marks.map(({ digit, tone, truth }) => {
          const at = metrics.mark({ ...cell, digit });
          return tone || truth
            ? { ...at, rx: radius, ry: radius, isSolid: true }
            : { ...glyph(at, metrics.markSize, digit), isSolid: false };
        }),
  );
}

/** A triangle with its tip at the curve's end. */
function arrowhead([, , control, tip]: Curve): string {
  const scale = HEAD / distance(control, tip);
  const [x, y] = [(control.x - tip.x) * scale, (control.y - tip.y) * scale];
  const corner = (side: number) => ({ x: tip.x + x + side * y, y: tip.y + y - side * x });
  return `M${[tip, corner(0.5), corner(-0.5)].map(coordinates).join("L")}z`;
}

interface Props extends Pick<Annotation, "links" | "isDirected"> {
  appearances: CellAppearance[];
  metrics: Metrics;
  grid: Grid;
}

/** Links, which break off where they cannot help passing a digit. */
export function Arrows({ links = [], isDirected, appearances, metrics, grid }: Props) {
  const extent = grid.layout.side * metrics.cell;
  const mask = useId();
  const obstacles = obstaclesOf(appearances, grid, metrics);
  const ends = links.flatMap((link) => endsOf(link, metrics));
  const terrain = { extent, obstacles, radius: metrics.highlightRadius + 1 };
  const curves = useMemo(() => route(ends, terrain), [JSON.stringify([ends, terrain])]);
  const shown = links.filter((link) => link.progress !== "ahead");
  const groups = shown.flatMap((link) => [link.from, link.to]).filter((group) => group.length > 1);
  const tie = (group: Candidate[]) => `M${group.map(metrics.mark).map(coordinates).join("L")}`;
  return (
    <g class="links">
      <mask id={mask} maskUnits="userSpaceOnUse" x={0} y={0} width={extent} height={extent}>
        <rect width={extent} height={extent} fill="white" />
        {obstacles.map(({ x, y, rx, ry }, at) => (
          <ellipse key={at} cx={x} cy={y} rx={rx} ry={ry} fill="black" />
        ))}
      </mask>
      <path class="tie" d={groups.map(tie).join("")} stroke-width={metrics.highlightRadius} />
      <g mask={`url(#${mask})`}>
        {curves.map((curve, at) => {
          const { strong, progress = "" } = links[at] ?? {};
          if (progress === "ahead") return null;
          const [start, ...rest] = curve;
          return (
            <g key={at} class={`link ${strong ? "strong" : "weak"} ${progress}`}>
              <path class="line" d={`M${coordinates(start)}C${rest.map(coordinates).join(" ")}`} />
              {isDirected && <path class="head" d={arrowhead(curve)} />}
            </g>
          );
        })}
      </g>
    </g>
  );
}
