import type { Caption } from "../game/caption";
import type { Grid } from "../game/grid";

export function Rules({ grid, caption }: { grid: Grid; caption: Caption }) {
  const { rules } = grid.layout;
  return (
    <details class="card" open={rules.length > 1 || Boolean(caption.rules)}>
      <summary>Rules</summary>
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {caption.rules && <blockquote class="prose">{caption.rules}</blockquote>}
    </details>
  );
}
