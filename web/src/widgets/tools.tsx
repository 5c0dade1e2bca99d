// Buttons that act on the board, and leave the focus there so that the arrow keys go on working.

import type { LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  isOn?: boolean;
  isDisabled?: boolean;
}

function behaviour({ onClick, isOn, isDisabled }: Props) {
  return {
    "aria-pressed": isOn,
    // Not `disabled`, which would drop the focus after the last undo.
    "aria-disabled": isDisabled,
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onClick: isDisabled ? undefined : onClick,
  };
}

export function Tool(props: Props) {
  return (
    <button {...behaviour(props)}>
      <props.icon />
      <span>{props.label}</span>
    </button>
  );
}

export function IconTool(props: Props) {
  return (
    <button class="icon" aria-label={props.label} title={props.label} {...behaviour(props)}>
      <props.icon />
    </button>
  );
}
