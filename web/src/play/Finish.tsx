import { Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Job } from "../engine/job";
import type { Session } from "../game/session";
import { counted, duration } from "../wording";
import { comparison, usualMinutes } from "./minutes";

/** Nothing shows this job, since the finish reads well without an estimate. */
const estimating = new Job();

export function Finish({ session, onNewGame }: { session: Session; onNewGame: () => void }) {
  const [seconds, hints, minutes] = [
    session.seconds.value,
    session.hints.value,
    session.minutes.value,
  ];
  useEffect(() => {
    if (minutes !== undefined) return undefined;
    estimating.start("Rating", async (signal) => {
      const minutes = await usualMinutes(signal, session.captioned.puzzle);
      if (minutes && session.isSolved.value) session.amend({ minutes });
    });
    return estimating.cancel;
  }, [session]);
  return (
    <section class="card finish" aria-label="Finish">
      <h2>
        <Trophy />
        Solved!
      </h2>
      <p class="muted">
        In {duration(seconds)}, with {hints ? counted(hints, "hint") : "no hints"}.{" "}
        {minutes ? comparison(seconds, minutes) : ""}
      </p>
      <button class="primary" onClick={onNewGame}>
        Play another
      </button>
    </section>
  );
}
