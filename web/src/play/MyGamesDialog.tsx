import { Download } from "lucide-preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Job } from "../engine/job";
import { dayNumber } from "../engine/make-daily";
import { exportGames, importGames } from "../game/backup";
import { Dialog } from "../widgets/Dialog";
import { JobStatus } from "../widgets/JobStatus";
import { download } from "../widgets/download";
import { FileButton } from "../widgets/fields";
import { FinishedGames, UnfinishedGames } from "./GameLists";
import { opening, session } from "./games";

const importing = new Job();

export function MyGamesDialog({ onClose }: { onClose: () => void }) {
  const [outcome, setOutcome] = useState("");
  const take = (file: File) => {
    setOutcome("");
    importing.start("Importing", async () => {
      const outcome = await importGames(file);
      session.value?.catchUp();
      setOutcome(outcome);
    });
  };
  const close = () => {
    importing.cancel();
    onClose();
  };
  return (
    <Dialog title="My games" onClose={close}>
      <p class="muted">
        Your games are kept in this browser, which may clear them. A file keeps them safe, and takes
        them to another device.
      </p>
      <div class="pair">
        <button onClick={() => download(exportGames(), `ninefold-games-${dayNumber()}.json`)}>
          <Download />
          Export
        </button>
        <FileButton label="Import" onFile={take} />
      </div>
      <p class="live" role="status">
        {outcome || undefined}
      </p>
      {/* The key makes the lists read the storage again after an import. */}
      <Fragment key={outcome}>
        <UnfinishedGames />
        <FinishedGames />
      </Fragment>
      <JobStatus job={importing} />
      <JobStatus job={opening} />
    </Dialog>
  );
}
