import { signal } from "@preact/signals";
import { CalendarDays, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  LEVEL_CHOICES,
  type PuzzleRequest,
  SIZE_CHOICES,
  DEFAULT_REQUEST,
  VARIANT_CHOICES,
} from "../game/kinds";
import { deleteGame } from "../game/store";
import { Dialog } from "../widgets/Dialog";
import { JobStatus } from "../widgets/JobStatus";
import { Pills } from "../widgets/fields";
import { duration } from "../wording";
import { opening, playDaily, playNew, playPuzzle, unfinishedGames } from "./games";

const request = signal(DEFAULT_REQUEST);

function change(part: Partial<PuzzleRequest>): void {
  request.value = { ...request.value, ...part };
}

function UnfinishedGames() {
  const [games, setGames] = useState(unfinishedGames);
  if (games.length === 0) return null;
  const remove = (puzzle: string, title: string) => {
    if (!confirm(`Delete “${title}” and your progress in it?`)) return;
    deleteGame(puzzle);
    setGames(unfinishedGames());
  };
  return (
    <section class="unfinished">
      <h3>Unfinished games</h3>
      {games.map(({ puzzle, title = "Sudoku", seconds }) => (
        <div key={puzzle} class="spread">
          <button class="spread" onClick={() => playPuzzle({ puzzle })}>
            <span>{title}</span>
            <span class="muted">{duration(seconds)}</span>
          </button>
          <button class="icon" aria-label={`Delete ${title}`} onClick={() => remove(puzzle, title)}>
            <Trash2 />
          </button>
        </div>
      ))}
    </section>
  );
}

export function NewGameDialog({ onClose }: { onClose: () => void }) {
  const { level, size, variant } = request.value;
  const isSamurai = variant === "samurai";
  const close = () => {
    opening.cancel();
    onClose();
  };
  return (
    <Dialog title="New game" onClose={close}>
      <Pills
        label="Level"
        choices={LEVEL_CHOICES}
        value={level}
        onChange={(level) => change({ level })}
      />
      <Pills
        label="Variant"
        choices={VARIANT_CHOICES}
        value={variant}
        onChange={(variant) => change({ variant })}
      />
      <Pills
        label="Size"
        choices={SIZE_CHOICES}
        value={isSamurai ? 9 : size}
        disabled={isSamurai}
        onChange={(size) => change(size === 4 ? { size, level: "beginner" } : { size })}
      />
      <div class="pair">
        <button onClick={playDaily}>
          <CalendarDays />
          Daily puzzle
        </button>
        <button class="primary" onClick={() => playNew(request.value)}>
          Start
        </button>
      </div>
      <JobStatus job={opening} />
      <UnfinishedGames />
    </Dialog>
  );
}
