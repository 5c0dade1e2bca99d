import { useLayoutEffect, useState } from "preact/hooks";
import { JobStatus } from "../widgets/JobStatus";
import { NewGameDialog } from "./NewGameDialog";
import { GameView } from "./GameView";
import { opening, session } from "./games";

export function PlayView() {
  const [isChoosing, setChoosing] = useState(false);
  const current = session.value;
  useLayoutEffect(() => {
    setChoosing(false);
    scrollTo(0, 0);
  }, [current]);
  const choose = () => setChoosing(true);
  return (
    <>
      {!isChoosing && (
        <div class="floating">
          <JobStatus job={opening} />
        </div>
      )}
      {current ? (
        <GameView session={current} onNewGame={choose} />
      ) : (
        <div class="vacant">
          <h1 class="unseen">Play</h1>
          {!opening.activity.value && (
            <button class="primary" onClick={choose}>
              New game
            </button>
          )}
        </div>
      )}
      {isChoosing && <NewGameDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
