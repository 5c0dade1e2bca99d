import { upTo } from "../game/digits";
import type { Grid } from "../game/grid";

interface Props {
  grid: Grid;
  onDigit: (digit: number) => void;
  /** How many more of a digit are to be placed. */
  left?: (digit: number) => number;
  isPencilling?: boolean;
}

/** How many rows of keys a narrow screen has. */
export const keypadRows = (grid: Grid): number => Math.ceil(grid.layout.size / 9);

export function Keypad({ grid, onDigit, left, isPencilling }: Props) {
  const { size } = grid.layout;
  const columns = {
    "--wide-columns": Math.ceil(Math.sqrt(size)),
    "--narrow-columns": Math.ceil(size / keypadRows(grid)),
  };
  return (
    <div
      class={isPencilling ? "keypad pencilling" : "keypad"}
      role="group"
      aria-label="Digits"
      style={columns}
    >
      {upTo(size).map((digit) => {
        const count = left?.(digit);
        return (
          <button
            key={digit}
            class={count === 0 ? "done" : undefined}
            // The focus stays on the board, so that the arrow keys go on working.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onDigit(digit)}
          >
            {grid.symbol(digit)}
            {count !== undefined && (
              <small>
                {count}
                <span class="unseen"> left</span>
              </small>
            )}
          </button>
        );
      })}
    </div>
  );
}
