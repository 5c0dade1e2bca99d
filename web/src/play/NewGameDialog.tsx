import { CalendarCheck, CalendarDays } from "lucide-preact";
import * as v from "valibot";
import { dayNumber } from "../engine/make-daily";
import { LEVEL_NAMES } from "../engine/page";
import * as kinds from "../game/kinds";
import { finishedGames } from "../game/shelf";
import { keptShared } from "../shell/kept";
import { Dialog } from "../widgets/Dialog";
import { JobStatus } from "../widgets/JobStatus";
import { Pills } from "../widgets/fields";
import { duration } from "../wording";
import { UnfinishedGames } from "./GameLists";
import { opening, playDaily, playNew } from "./games";

/** What the player last chose. A variant that lacks its size or level does not change it. */
const wish = keptShared<kinds.PuzzleRequest>({
  name: "new-game",
  version: 1,
  schema: v.object({
    level: v.picklist(LEVEL_NAMES),
    size: v.number(),
    variant: v.picklist(kinds.KINDS),
  }),
  initial: kinds.DEFAULT_REQUEST,
});

function change(part: Partial<kinds.PuzzleRequest>): void {
  wish.value = { ...wish.value, ...part };
}

function DailyButton() {
  const result = finishedGames().findLast((it) => it.daily === dayNumber());
  return (
    <button onClick={playDaily}>
      {result ? <CalendarCheck class="good" /> : <CalendarDays />}
      <span>Daily puzzle {result && <small>Solved in {duration(result.seconds)}</small>}</span>
    </button>
  );
}

export function NewGameDialog({ onClose }: { onClose: () => void }) {
  const request = kinds.offered(wish.value);
  const { level, size, variant } = request;
  const close = () => {
    opening.cancel();
    onClose();
  };
  return (
    <Dialog title="New game" onClose={close}>
      <Pills
        label="Level"
        choices={kinds.levelChoices(variant, size)}
        value={level}
        onChange={(level) => change({ level })}
      />
      <Pills
        label="Size"
        choices={kinds.sizeChoices(variant)}
        value={size}
        onChange={(size) => change({ size })}
      />
      <Pills
        label="Variant"
        choices={kinds.VARIANT_CHOICES}
        value={variant}
        onChange={(variant) => change({ variant })}
      />
      <div class="foot">
        <p class="muted" aria-live="polite">
          <strong>{kinds.requestTitle(request)}.</strong> {kinds.summaryOf(variant)}
        </p>
        <div class="pair">
          <DailyButton />
          <button class="primary" onClick={() => playNew(request)}>
            Start
          </button>
        </div>
      </div>
      <UnfinishedGames />
      <JobStatus job={opening} />
    </Dialog>
  );
}
