import type { Link } from "ninefold";
import type { Grid } from "../game/grid";
import { Arrows } from "./Arrows";
import { Metrics, type Point } from "./metrics";
import type { CellLook } from "./scene";

/** How far below the middle of a figure its baseline is, as a share of the font's size. */
const BASELINE = 0.365;

function Figure(props: { at: Point; size: number; class?: string; children: string }) {
  const { at, size, ...rest } = props;
  return <text x={at.x} y={at.y + size * BASELINE} font-size={size} {...rest} />;
}

function Content({ look, grid, metrics }: { look: CellLook; grid: Grid; metrics: Metrics }) {
  const placed = look.marks.find((mark) => mark.tone === "place");
  if (look.digit || (placed && look.marks.length === 1)) {
    const kind = look.clashes ? "clash" : placed ? "proposed" : "entry";
    return (
      <Figure
        at={metrics.centre(look)}
        size={metrics.digitSize}
        class={look.isGiven ? `given ${kind}` : kind}
      >
        {grid.symbol(placed?.digit ?? look.digit)}
      </Figure>
    );
  }
  return (
    <>
      {look.marks.map(({ digit, tone }) => {
        const at = metrics.mark({ ...look, digit });
        const radius = metrics.chipRadius;
        return (
          <g key={digit} class={tone ? `mark chip ${tone}` : "mark"}>
            {tone && <circle cx={at.x} cy={at.y} r={radius} />}
            <Figure at={at} size={metrics.markSize}>
              {grid.symbol(digit)}
            </Figure>
            {tone === "remove" && (
              <path
                d={`M${at.x - radius * 0.7} ${at.y + radius * 0.7}l${radius * 1.4} ${-radius * 1.4}`}
              />
            )}
          </g>
        );
      })}
    </>
  );
}

/** Three layers: the cells' colours, the engine's lines and clues, then digits and arrows. */
export function Picture({
  grid,
  looks,
  links = [],
}: {
  grid: Grid;
  looks: CellLook[];
  links?: Link[];
}) {
  const { svg, viewBox } = grid.layout.underlay;
  const metrics = new Metrics(grid.layout);
  return (
    <div class="picture" aria-hidden="true">
      <svg viewBox={viewBox.join(" ")} class="grounds">
        {looks.map((look, index) => (
          <rect
            key={index}
            {...metrics.corner(look)}
            width={metrics.cell}
            height={metrics.cell}
            class={look.ground}
          />
        ))}
      </svg>
      {/* The engine draws this from the rules' numbers. It holds none of a setter's text. */}
      <div dangerouslySetInnerHTML={{ __html: svg }} />
      <svg viewBox={viewBox.join(" ")} class="figures">
        <Arrows links={links} metrics={metrics} />
        {looks.map((look, index) => (
          <Content key={index} look={look} grid={grid} metrics={metrics} />
        ))}
      </svg>
    </div>
  );
}
