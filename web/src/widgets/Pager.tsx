import { ChevronLeft, ChevronRight } from "lucide-preact";

interface Props {
  /** What is turned, such as "page". */
  noun: string;
  /** From 0. */
  index: number;
  count: number;
  /** Stands for `count` in "2 of 5". */
  total?: string;
  onTurn: (index: number) => void;
}

/** Turns back and forth, and from the last to the first. */
export function Pager({ noun, index, count, total = String(count), onTurn }: Props) {
  if (count < 2) return null;
  const turn = (step: number) => () => onTurn((index + step + count) % count);
  return (
    <div class="pager">
      <button type="button" class="icon" aria-label={`Previous ${noun}`} onClick={turn(-1)}>
        <ChevronLeft />
      </button>
      <span role="status">
        {index + 1} of {total}
      </span>
      <button type="button" class="icon" aria-label={`Next ${noun}`} onClick={turn(1)}>
        <ChevronRight />
      </button>
    </div>
  );
}
