import type { Candidate, Link } from "ninefold";
import type { Metrics, Point } from "./metrics";

const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A bow between the nearest members of two groups. A straight line would strike out marks between. */
function bow(link: Link, metrics: Metrics): string {
  const ends = link.from.flatMap((a) =>
    link.to.map((b) => [metrics.mark(a), metrics.mark(b)] as const),
  );
  const [nearest] = ends.sort((one, other) => distance(...one) - distance(...other));
  if (!nearest) return "";
  const [from, to] = nearest;
  const length = distance(from, to);
  // Neighbouring marks need a high arch for the arrow to show at all.
  const rise =
    Math.max(metrics.chipRadius * 3, Math.min(length * 0.14, metrics.cell * 0.6)) / (length || 1);
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * rise,
    y: (from.y + to.y) / 2 - (to.x - from.x) * rise,
  };
  const [start, end] = [
    towards(from, bend, metrics.chipRadius),
    towards(to, bend, metrics.chipRadius + 3),
  ];
  return `M${pair(start)}Q${pair(bend)} ${pair(end)}`;
}

export function Arrows({ links, metrics }: { links: Link[]; metrics: Metrics }) {
  if (links.length === 0) return null;
  const groups = links.flatMap((link) => [link.from, link.to]).filter((group) => group.length > 1);
  const tie = (group: Candidate[]) => `M${group.map(metrics.mark).map(pair).join("L")}`;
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
      <path class="tie" d={groups.map(tie).join("")} stroke-width={metrics.chipRadius * 2} />
      {links.map((link, at) => (
        <path
          key={at}
          class={link.strong ? "link strong" : "link weak"}
          d={bow(link, metrics)}
          marker-end="url(#arrowhead)"
        />
      ))}
    </g>
  );
}
