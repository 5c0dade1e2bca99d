import type { Step } from "ninefold";

/** A step in words, with the key to its colours and lines. */
export function StepText({ step, text = step.text }: { step: Step; text?: string }) {
  const key = [
    ["pattern", "Pattern", step.eliminations.length && step.pattern?.length],
    ["extra", "Fin or extra", step.extras?.length],
    ["place", "Write in", step.placements.length],
    ["remove", "Rub out", step.eliminations.length],
    ["strong", "Strong link", step.links?.some((link) => link.strong)],
    ["weak", "Weak link", step.links?.some((link) => !link.strong)],
  ] as const;
  const shown = key.filter(([, , isUsed]) => isUsed);
  return (
    <>
      <p>{text}</p>
      {step.eureka && <code class="eureka">{step.eureka}</code>}
      {step.proof && (
        <details>
          <summary>Proof</summary>
          <p class="prose">{step.proof.join("\n")}</p>
        </details>
      )}
      {shown.length > 0 && (
        <ul class="legend" aria-hidden="true">
          {shown.map(([tone, label]) => (
            <li key={tone} class={tone}>
              {label}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
