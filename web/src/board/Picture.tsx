import type { Grid } from "../game/grid";
import { Arrows } from "./Arrows";
import { Chip } from "./Chip";
import { Outlines } from "./Outlines";
import type { Annotation } from "./annotation";
import { Metrics, type Point } from "./metrics";
import type { CellAppearance } from "./scene";

/** How far a digit's baseline is below its middle, as a fraction of the font's size. */
const BASELINE = 0.365;

function DigitText(props: { at: Point; size: number; class?: string; children: string }) {
  const { at, size: full, ...rest } = props;
  // A digit of two figures must take little more room than one of one.
  const size = props.children.length > 1 ? full * 0.75 : full;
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
  if (appearance.digit || (placed && !placed.truth && appearance.marks.length === 1)) {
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
      {appearance.marks.map(({ digit, ...look }) => {
        const at = metrics.mark({ ...appearance, digit });
        const isColoured = look.tone ?? look.truth;
        return (
          <g key={digit} class="mark">
            {isColoured && <Chip at={at} radius={metrics.highlightRadius} {...look} />}
            <DigitText at={at} size={metrics.markSize}>
              {grid.symbol(digit)}
            </DigitText>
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
  annotation: { links = [], isDirected, outlines } = {},
}: {
  grid: Grid;
  appearances: CellAppearance[];
  annotation?: Annotation;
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
        <Outlines outlines={outlines} grid={grid} metrics={metrics} />
        {links.length > 0 && (
          <Arrows
            links={links}
            isDirected={isDirected}
            appearances={appearances}
            metrics={metrics}
            grid={grid}
          />
        )}
        {appearances.map((appearance, index) => (
          <Content key={index} appearance={appearance} grid={grid} metrics={metrics} />
        ))}
      </svg>
    </div>
  );
}
