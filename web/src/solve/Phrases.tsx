import { capitalised } from "../wording";

const MOST_LISTED = 6;

/** The engine's phrases for some rules. A long list is folded away. */
export function Phrases({ phrases }: { phrases: readonly string[] }) {
  const list = (
    <ul class="phrases">
      {phrases.map((phrase) => (
        <li key={phrase}>{capitalised(phrase)}</li>
      ))}
    </ul>
  );
  if (phrases.length <= MOST_LISTED) return phrases.length ? list : null;
  return (
    <details>
      <summary>List all {phrases.length}</summary>
      {list}
    </details>
  );
}
