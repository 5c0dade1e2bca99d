import {
  CircleCheck,
  Eraser,
  Lightbulb,
  type LucideIcon,
  Pencil,
  Redo2,
  Undo2,
} from "lucide-preact";
import type { Session } from "../game/session";
import type { Coach } from "./coach";

interface ToolProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  isOn?: boolean;
  isIdle?: boolean;
}

function Tool({ icon: Icon, label, onClick, isOn, isIdle }: ToolProps) {
  return (
    <button
      aria-pressed={isOn}
      // Not `disabled`, which would drop the focus after the last undo.
      aria-disabled={isIdle}
      onMouseDown={(event) => event.preventDefault()}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon />
      {label}
    </button>
  );
}

export function Toolbar({ session, coach }: { session: Session; coach: Coach }) {
  const { isPencilling } = session;
  return (
    <div class="toolbar" role="group" aria-label="Tools">
      <Tool icon={Undo2} label="Undo" onClick={session.undo} isIdle={!session.past.value.length} />
      <Tool
        icon={Redo2}
        label="Redo"
        onClick={session.redo}
        isIdle={!session.future.value.length}
      />
      <Tool icon={Eraser} label="Erase" onClick={session.erase} />
      <Tool icon={Pencil} label="Pencil" isOn={isPencilling.value} onClick={session.togglePencil} />
      <Tool icon={CircleCheck} label="Check" onClick={coach.check} />
      <Tool icon={Lightbulb} label="Hint" onClick={coach.hint} />
    </div>
  );
}
