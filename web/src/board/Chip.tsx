import type { Point } from "./metrics";
import type { MarkAppearance } from "./scene";

interface Props extends Omit<MarkAppearance, "digit"> {
  at: Point;
  radius: number;
}

/**
 * The shape behind a coloured pencil mark. Shape tells what colour does: a true candidate is on a
 * solid disc, a false one in a hollow square, and one that is both, or of a second colour, on a
 * diamond.
 */
export function Chip({ at: { x, y }, radius, tone, truth, isStart }: Props) {
  const square = (half: number) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half });
  const isDiamond = truth ? truth === "both" : tone === "group-1";
  const slash = radius * 0.7;
  return (
    <g
      class={`chip ${tone ?? ""} ${truth ? `is-${truth}` : ""}`}
      transform={`translate(${x} ${y})`}
    >
      {isStart && <circle class="start" r={radius * 1.36} />}
      {isDiamond ? (
        <rect class="shape" {...square(radius * 0.92)} rx={radius / 4} transform="rotate(45)" />
      ) : truth === "false" ? (
        <rect class="shape" {...square(radius * 0.86)} rx={radius / 6} />
      ) : (
        <circle class="shape" r={radius} />
      )}
      {tone === "remove" && <path class="slash" d={`M${-slash} ${slash}L${slash} ${-slash}`} />}
    </g>
  );
}
