import { useState } from "preact/hooks";
import type { Session } from "../game/session";
import { JobStatus } from "../widgets/JobStatus";
import { GameView } from "./GameView";
import { MyGamesDialog } from "./MyGamesDialog";
import { NewGameDialog } from "./NewGameDialog";
import { opening, session } from "./games";

export function PlayView() {
  const current = session.value;
  // A dialog is opened over one game, and so closes when another starts.
  const [opened, setOpened] = useState<{ Dialog: typeof NewGameDialog; over?: Session }>();
  const Dialog = opened?.over === current ? opened?.Dialog : undefined;
  const opener = (Dialog: typeof NewGameDialog) => () => setOpened({ Dialog, over: current });
  return (
    <>
      {current ? (
        <GameView
          session={current}
          onNewGame={opener(NewGameDialog)}
          onMyGames={opener(MyGamesDialog)}
        />
      ) : (
        <div class="vacant">
          <h1 class="unseen">Play</h1>
          {!opening.activity.value && (
            <button class="primary" onClick={opener(NewGameDialog)}>
              New game
            </button>
          )}
        </div>
      )}
      {Dialog ? <Dialog onClose={() => setOpened(undefined)} /> : <JobStatus job={opening} />}
    </>
  );
}
