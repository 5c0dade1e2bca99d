import { RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Session } from "../game/session";
import { Dialog } from "../widgets/Dialog";

export function RestartButton({ session }: { session: Session }) {
  const [isAsking, setAsking] = useState(false);
  const isSolved = session.isSolved.value;
  const close = () => setAsking(false);
  const restart = () => {
    close();
    if (isSolved) session.replay();
    else session.restart();
    scrollTo(0, 0);
  };
  return (
    <>
      <button class="quiet" onClick={() => setAsking(true)}>
        <RotateCcw />
        Restart
      </button>
      {isAsking && (
        <Dialog title="Restart this puzzle?" onClose={close}>
          <p>
            {isSolved
              ? "The grid and the clock start afresh. Your time stays under My games."
              : "Your digits and marks are cleared, and Undo brings them back. The clock runs on."}
          </p>
          <div class="pair">
            <button onClick={close}>Keep it</button>
            <button class="primary" onClick={restart}>
              Clear the grid
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
