import { Camera, Redo2, Undo2 } from "lucide-preact";
import { Pager } from "../widgets/Pager";
import { FileButton } from "../widgets/fields";
import { IconTool } from "../widgets/tools";
import { redo, undo } from "./editing";
import { current, reading } from "./puzzles";
import { MOST_RECORDS } from "./reading";
import { importFile, turnTo } from "./state";
import { future, past, work } from "./work";

/** The puzzle's name and place in its file, the camera, and Undo and Redo. */
export function Headline() {
  const { caption, note } = current.value ?? {};
  const { index, source } = work.value;
  const count = reading.value?.records.length ?? 0;
  return (
    <>
      <div class="headline spread">
        <h1>
          {caption?.title ?? note ?? source.file?.name ?? "Solve a puzzle"}{" "}
          {caption?.author && <small>by {caption.author}</small>}
        </h1>
        <Pager
          noun="puzzle"
          index={index}
          count={count}
          total={count === MOST_RECORDS ? `the first ${count}` : undefined}
          onTurn={turnTo}
        />
      </div>
      <div class="lead">
        <FileButton
          label="Take a photo"
          icon={Camera}
          accept="image/*"
          capture="environment"
          onFile={importFile}
        />
        <IconTool icon={Undo2} label="Undo" onClick={undo} isDisabled={!past.value.length} />
        <IconTool icon={Redo2} label="Redo" onClick={redo} isDisabled={!future.value.length} />
      </div>
    </>
  );
}
