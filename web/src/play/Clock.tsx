import { Pause, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../game/session";
import { duration } from "../wording";

/** The time spent on the game. It counts only while the page is visible. */
export function Clock({ session }: { session: Session }) {
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) session.tick();
    }, 1000);
    return () => clearInterval(timer);
  }, [session]);
  const isPaused = session.isPaused.value;
  return (
    <div class="clock">
      <span role="timer">{duration(session.seconds.value)}</span>
      {!session.isSolved.value && (
        <button
          class="icon"
          aria-label={isPaused ? "Go on" : "Pause"}
          onClick={session.togglePause}
        >
          {isPaused ? <Play /> : <Pause />}
        </button>
      )}
    </div>
  );
}
