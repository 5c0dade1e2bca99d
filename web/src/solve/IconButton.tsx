import type { LucideIcon } from "lucide-preact";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  isDisabled?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, isDisabled }: IconButtonProps) {
  return (
    <button
      class="icon"
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the focus after the last undo.
      aria-disabled={isDisabled}
      // The focus stays on the board, so that the arrow keys go on working.
      onMouseDown={(event) => event.preventDefault()}
      onClick={isDisabled ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
