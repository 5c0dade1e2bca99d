import { CircleCheck, Eraser, Lightbulb, Pencil, Redo2, Undo2 } from "lucide-preact";
import type { Session } from "../game/session";
import { Tool } from "../widgets/tools";
import type { HintController } from "./hints";

export function Toolbar({
  session,
  hintController,
}: {
  session: Session;
  hintController: HintController;
}) {
  const { isPencilling } = session;
  return (
    <div class="toolbar" role="group" aria-label="Tools">
      <Tool
        icon={Undo2}
        label="Undo"
        onClick={session.undo}
        isDisabled={!session.past.value.length}
      />
      <Tool
        icon={Redo2}
        label="Redo"
        onClick={session.redo}
        isDisabled={!session.future.value.length}
      />
      <Tool icon={Eraser} label="Erase" onClick={session.erase} />
      <Tool icon={Pencil} label="Pencil" isOn={isPencilling.value} onClick={session.togglePencil} />
      <Tool icon={CircleCheck} label="Check" onClick={hintController.check} />
      <Tool icon={Lightbulb} label="Hint" onClick={hintController.hint} />
    </div>
  );
}
