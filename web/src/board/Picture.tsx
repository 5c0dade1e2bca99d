import type { Link } from "ninefold";
import type { Grid } from "../game/grid";
import { Arrows } from "./Arrows";
import { Metrics, type Point } from "./metrics";
import type { CellAppearance } from "./scene";

/** How far a digit's baseline is below its middle, as a fraction of the font's size. */
const BASELINE = 0.365;

function DigitText(props: { at: Point; size: number; class?: string; children: string }) {
  const { at, size, ...rest } = props;
  return <text x={at.x} y={at.y + size * BASELINE} font-size={size} {...rest} />;
}

function Content({
  appearance,
  grid,
  metrics,
}: {
  appearance: CellAppearance;
  grid: Grid;
  metrics: Metrics;
}) {
  const placed = appearance.marks.find((mark) => mark.tone === "place");
  if (appearance.digit || (placed && appearance.marks.length === 1)) {
    const kind = appearance.clashes ? "clash" : placed ? "proposed" : "entry";
    return (
      <DigitText
        at={metrics.centre(appearance)}
        size={metrics.digitSize}
        class={appearance.isGiven ? `given ${kind}` : kind}
      >
        {grid.symbol(placed?.digit ?? appearance.digit)}
      </DigitText>
    );
  }
  return (
    <>
      {appearance.marks.map(({ digit, tone }) => {
        const at = metrics.mark({ ...appearance, digit });
        const radius = metrics.highlightRadius;
        return (
          <g key={digit} class={tone ? `mark chip ${tone}` : "mark"}>
            {tone && <circle cx={at.x} cy={at.y} r={radius} />}
            <DigitText at={at} size={metrics.markSize}>
              {grid.symbol(digit)}
            </DigitText>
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
  appearances,
  links = [],
}: {
  grid: Grid;
  appearances: CellAppearance[];
  links?: Link[];
}) {
  const { svg, viewBox } = grid.layout.underlay;
  const metrics = new Metrics(grid.layout);
  return (
    <div class="picture" aria-hidden="true">
      <svg viewBox={viewBox.join(" ")} class="backgrounds">
        {appearances.map((appearance, index) => (
          <rect
            key={index}
            {...metrics.corner(appearance)}
            width={metrics.cell}
            height={metrics.cell}
            class={appearance.background}
          />
        ))}
      </svg>
      {/* The engine draws this from the rules' numbers. It holds none of a setter's text. */}
      <div dangerouslySetInnerHTML={{ __html: svg }} />
      <svg viewBox={viewBox.join(" ")} class="figures">
        <Arrows links={links} metrics={metrics} />
        {appearances.map((appearance, index) => (
          <Content key={index} appearance={appearance} grid={grid} metrics={metrics} />
        ))}
      </svg>
    </div>
  );
}
