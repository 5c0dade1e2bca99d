import { CircleCheck } from "lucide-preact";
import { techniques } from "../engine/techniques";
import { has } from "../game/digits";
import type { Session } from "../game/session";
import { practise, preparing } from "../learn/practice";
import { JobStatus } from "../widgets/JobStatus";

export function PracticeCard({ session }: { session: Session }) {
  const { practice, grid } = session;
  const technique = techniques.value.find((it) => it.name === practice?.technique);
  if (!practice || !technique) return null;
  const { entries } = session.position.value;
  const candidates = session.candidates.value;
  const isFound =
    session.wrongEntries.length === 0 &&
    practice.placements.every((it) => entries[grid.indexOf(it)] === it.digit) &&
    practice.eliminations.every((it) => !has(candidates[grid.indexOf(it)], it.digit));
  const task = practice.placements.length ? "Write in its digit." : "Pencil out what it rules out.";
  return (
    <section class="card" aria-label="Practice" aria-live="polite">
      {isFound ? (
        <h2 class="good">
          <CircleCheck />
          Well spotted
        </h2>
      ) : (
        <h2>Find the next step: {technique.title}</h2>
      )}
      <p>{isFound ? "Play on, or try another." : `${technique.summary} ${task}`}</p>
      <button onClick={() => practise(technique.name)}>Another like this</button>
      <JobStatus job={preparing} />
    </section>
  );
}
