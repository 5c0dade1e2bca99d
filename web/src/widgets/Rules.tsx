import type { Caption } from "../game/caption";
import type { Grid } from "../game/grid";

export function Rules({ grid, caption }: { grid: Grid; caption: Caption }) {
  const { rules, houses, side, size } = grid.layout;
  const isPlain = rules.length === 1 && side === size && houses.some(({ kind }) => kind === "box");
  return (
    <details class="card" open={!isPlain || Boolean(caption.rules)}>
      <summary>Rules</summary>
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {caption.rules && <blockquote class="prose">{caption.rules}</blockquote>}
    </details>
  );
}
