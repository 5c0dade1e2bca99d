import { Trophy } from "lucide-preact";
import type { Session } from "../game/session";
import { counted, duration } from "../wording";

export function Finish({ session, onNewGame }: { session: Session; onNewGame: () => void }) {
  const hints = session.hints.value;
  return (
    <section class="card finish" aria-label="Finish">
      <Trophy />
      <h2>Solved!</h2>
      <p class="muted">
        In {duration(session.seconds.value)}, with {hints ? counted(hints, "hint") : "no hints"}.
      </p>
      <button class="primary" onClick={onNewGame}>
        Play another
      </button>
    </section>
  );
}
