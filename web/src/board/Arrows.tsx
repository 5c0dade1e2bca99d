import type { Candidate, Link } from "ninefold";
import type { Metrics, Point } from "./metrics";

const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
const coordinates = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function towards(from: Point, to: Point, length: number): Point {
  const fraction = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/**
 * The SVG path between a link's nearest two candidates. It is curved, so as not to cross the marks
 * between them.
 */
function curvedPath(link: Link, metrics: Metrics): string {
  const ends = link.from.flatMap((a) =>
    link.to.map((b) => [metrics.mark(a), metrics.mark(b)] as const),
  );
  const [nearest] = ends.sort((one, other) => distance(...one) - distance(...other));
  if (!nearest) return "";
  const [from, to] = nearest;
  const length = distance(from, to);
  // Neighbouring marks need a high arch for the arrow to show at all.
  const rise =
    Math.max(metrics.highlightRadius * 3, Math.min(length * 0.14, metrics.cell * 0.6)) /
    (length || 1);
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * rise,
    y: (from.y + to.y) / 2 - (to.x - from.x) * rise,
  };
  const start = towards(from, control, metrics.highlightRadius);
  const end = towards(to, control, metrics.highlightRadius + 3);
  return `M${coordinates(start)}Q${coordinates(control)} ${coordinates(end)}`;
}

export function Arrows({ links, metrics }: { links: Link[]; metrics: Metrics }) {
  if (links.length === 0) return null;
  const groups = links.flatMap((link) => [link.from, link.to]).filter((group) => group.length > 1);
  const tie = (group: Candidate[]) => `M${group.map(metrics.mark).map(coordinates).join("L")}`;
  return (
    <g class="links">
      <marker
        id="arrowhead"
        viewBox="0 0 8 8"
        refX="5"
        refY="4"
        markerWidth="4"
        markerHeight="4"
        orient="auto"
      >
        <path d="M0 0L8 4L0 8z" />
      </marker>
      <path class="tie" d={groups.map(tie).join("")} stroke-width={metrics.highlightRadius * 2} />
      {links.map((link, at) => (
        <path
          key={at}
          class={link.strong ? "link strong" : "link weak"}
          d={curvedPath(link, metrics)}
          marker-end="url(#arrowhead)"
        />
      ))}
    </g>
  );
}
