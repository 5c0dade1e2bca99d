import { batch, computed, signal } from "@preact/signals";
import type { Game } from "ninefold";
import { quickCall } from "../engine/client";
import type { Inspection } from "../engine/page";
import { notify } from "../shell/notices";
import { type CaptionedPuzzle, captionOf } from "./caption";
import { has, setOf } from "./digits";
import type { Grid } from "./grid";
import * as moves from "./position";
import type { Position } from "./position";
import { type SavedGame, save } from "./store";

export type Progress = Omit<SavedGame, "version" | "savedAt" | "solved">;

/** The game being played. */
export class Session {
  readonly captioned: CaptionedPuzzle;
  readonly practice: Progress["practice"];
  readonly position;
  readonly autoMarks;
  readonly seconds;
  readonly hints;
  readonly inspection;
  readonly selected;
  readonly isPencilling = signal(false);
  readonly isPaused = signal(false);
  readonly past = signal<Position[]>([]);
  readonly future = signal<Position[]>([]);

  readonly isSolved = computed(() => this.inspection.value.solved);
  /** For each cell, the digits that no given or entry among its peers rules out. */
  readonly #possible = computed(() => this.inspection.value.candidates.map(setOf));

  /** The marks on the board. */
  readonly shownMarks = computed(() => {
    const { marks, struck } = this.position.value;
    return this.autoMarks.value
      ? this.#possible.value.map((set, at) => set & ~(struck[at] ?? 0))
      : marks;
  });

  /** The candidates that a hint reasons from: an unmarked cell keeps every possible digit. */
  readonly candidates = computed(() =>
    this.#possible.value.map((set, at) => set & (this.shownMarks.value[at] || set)),
  );

  constructor(
    readonly grid: Grid,
    readonly solution: number[],
    progress: Progress,
    inspection: Inspection,
  ) {
    this.captioned = { puzzle: progress.puzzle, ...captionOf(progress) };
    this.practice = progress.practice;
    this.position = signal(progress.position);
    this.autoMarks = signal(progress.autoMarks);
    this.seconds = signal(progress.seconds);
    this.hints = signal(progress.hints);
    this.inspection = signal(inspection);
    this.selected = signal(
      Math.max(
        0,
        inspection.candidates.findIndex((digits) => digits.length),
      ),
    );
  }

  get game(): Game {
    const position = this.position.value;
    const marks = this.autoMarks.value ? moves.unstruck(this.grid, position) : position.marks;
    return moves.toGame(this.grid, position.entries, marks);
  }

  get isUntouched(): boolean {
    const { entries, marks, struck } = this.position.value;
    return ![...entries, ...marks, ...struck].some(Boolean);
  }

  get wrongEntries(): number[] {
    const { entries } = this.position.value;
    return entries.flatMap((digit, at) => (digit && digit !== this.solution[at] ? [at] : []));
  }

  get #markKind() {
    return this.autoMarks.value ? "struck" : "marks";
  }

  get #canWrite(): boolean {
    return !this.grid.given(this.selected.value) && !this.isPaused.value && !this.isSolved.value;
  }

  write = (digit: number, asMark = this.isPencilling.value): void => {
    const position = this.position.value;
    const at = this.selected.value;
    if (!this.#canWrite) return;
    if (!asMark) {
      if (position.entries[at] === digit) this.erase();
      else this.play(moves.withEntry(this.grid, position, at, digit));
    } else if (
      !position.entries[at] &&
      (!this.autoMarks.value || has(this.#possible.value[at], digit))
    ) {
      this.play(moves.withMarkFlipped(position, this.#markKind, at, digit));
    }
  };

  erase = (): void => {
    if (!this.#canWrite) return;
    this.play(moves.withErased(this.position.value, this.#markKind, this.selected.value));
  };

  restart = (): void => {
    if (this.isSolved.value) {
      this.seconds.value = 0;
      this.hints.value = 0;
    }
    this.play(moves.blankPosition(this.grid));
  };

  play(position: Position): void {
    if (position === this.position.value) return;
    this.past.value = [...this.past.value, this.position.value];
    this.future.value = [];
    this.#moveTo(position);
  }

  undo = (): void => this.#stepThroughHistory(this.past, this.future);
  redo = (): void => this.#stepThroughHistory(this.future, this.past);

  togglePencil = (): void => {
    this.isPencilling.value = !this.isPencilling.value;
  };

  togglePause = (): void => {
    this.isPaused.value = !this.isPaused.value;
  };

  toggleAutoMarks = (): void => {
    this.autoMarks.value = !this.autoMarks.value;
    this.save();
  };

  tick(): void {
    if (this.isPaused.value || this.isSolved.value) return;
    this.seconds.value++;
    this.save();
  }

  /**
   * Copies the progress that another tab has saved, so that this tab's next save does not overwrite
   * it.
   */
  adopt({ position, seconds, hints, autoMarks }: SavedGame): void {
    batch(() => {
      this.seconds.value = Math.max(seconds, this.seconds.value);
      this.hints.value = hints;
      this.autoMarks.value = autoMarks;
    });
    if (JSON.stringify(position) === JSON.stringify(this.position.value)) return;
    this.position.value = position;
    this.#inspect();
  }

  save(): void {
    save({
      ...this.captioned,
      practice: this.practice,
      position: this.position.value,
      autoMarks: this.autoMarks.value,
      seconds: this.seconds.value,
      hints: this.hints.value,
      solved: this.isSolved.value,
    });
  }

  #stepThroughHistory(from: typeof this.past, to: typeof this.past): void {
    const position = from.value.at(-1);
    if (!position || this.isPaused.value) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.position.value];
    this.#moveTo(position);
  }

  #moveTo(position: Position): void {
    this.position.value = position;
    this.save();
    this.#inspect();
  }

  #inspect(): void {
    const { entries } = this.position.value;
    quickCall((engine) => engine.inspect(moves.toGame(this.grid, entries))).then(
      (inspection) => {
        if (entries !== this.position.value.entries) return;
        const wasSolved = this.isSolved.value;
        this.inspection.value = inspection;
        if (wasSolved !== inspection.solved) this.save();
      },
      (error: unknown) => notify(`The position could not be checked. ${String(error)}`),
    );
  }
}
