import { batch, computed, signal } from "@preact/signals";
import type { Game } from "ninefold";
import { quickCall } from "../engine/client";
import type { Inspection } from "../engine/page";
import { notify } from "../shell/notices";
import { type CaptionedPuzzle, captionOf } from "./caption";
import { type DigitSet, has, setOf } from "./digits";
import type { Grid } from "./grid";
import { isAhead, merged, movedTo, timeAfter } from "./merge";
import { trustedMarks, unstruck } from "./notes";
import * as moves from "./position";
import type { Move, Position } from "./position";
import { keepResult, resultOf } from "./results";
import { askToPersist } from "../shell/storage";
import { type SavedGame, isSound, save, savedGame } from "./store";

export type Amendment = Partial<
  Pick<SavedGame, "title" | "autoMarks" | "minutes" | "daily" | "practice">
>;

/** After this many moves a game is worth asking the browser to keep. */
const MOVES_WORTH_KEEPING = 10;

/**
 * The game being played. Other tabs may have it open too, so every change is made to the stored
 * game as it then stands.
 */
export class Session {
  readonly captioned: CaptionedPuzzle;
  readonly practice: SavedGame["practice"];
  readonly inspection;
  readonly selected;
  readonly isPencilling = signal(false);
  readonly isPaused = signal(false);
  /** The moves of this tab alone. */
  readonly past = signal<Move[]>([]);
  readonly future = signal<Move[]>([]);
  readonly #saved;

  readonly position = computed((): Position => this.#saved.value.position);
  readonly autoMarks = computed((): boolean => this.#saved.value.autoMarks);
  readonly seconds = computed((): number => this.#saved.value.seconds);
  readonly hints = computed((): number => this.#saved.value.hints);
  readonly minutes = computed((): number | undefined => this.#saved.value.minutes);
  readonly isSolved = computed((): boolean => this.#saved.value.solved);

  readonly isFull = computed(() =>
    this.position.value.entries.every((digit, at) => digit || this.grid.given(at)),
  );

  /** For each cell, the digits that no given or entry among its peers rules out. */
  readonly #possible = computed(() => this.inspection.value.candidates.map(setOf));

  /** The marks on the board. */
  readonly shownMarks = computed(() => {
    const { marks, struck } = this.position.value;
    return this.autoMarks.value
      ? this.#possible.value.map((set, at) => set & ~(struck[at] ?? 0))
      : marks;
  });

  /** The marks that a hint reasons from. An unmarked cell keeps every possible digit. */
  readonly trustedMarks = computed(() =>
    this.autoMarks.value
      ? unstruck(this.grid, this.position.value)
      : trustedMarks(this.grid, this.position.value, this.solution),
  );

  readonly candidates = computed(() => this.candidatesLeftBy(this.trustedMarks.value));

  /** `inspection` is that of `saved`'s position. */
  constructor(
    readonly grid: Grid,
    readonly solution: number[],
    saved: SavedGame,
    inspection: Inspection,
  ) {
    this.captioned = { puzzle: saved.puzzle, ...captionOf(saved) };
    this.practice = saved.practice;
    this.#saved = signal(saved);
    this.inspection = signal(inspection);
    const firstOpen = inspection.candidates.findIndex((digits) => digits.length);
    this.selected = signal(Math.max(0, firstOpen));
  }

  get saved(): SavedGame {
    return this.#saved.value;
  }

  get game(): Game {
    return moves.toGame(this.grid, this.position.value.entries, this.trustedMarks.value);
  }

  get wrongEntries(): number[] {
    const { entries } = this.position.value;
    return entries.flatMap((digit, at) => (digit && digit !== this.solution[at] ? [at] : []));
  }

  get #markKind() {
    return this.autoMarks.value ? "struck" : "marks";
  }

  get #canPlay(): boolean {
    return !this.isPaused.value && !this.isSolved.value;
  }

  candidatesLeftBy(marks: DigitSet[]): DigitSet[] {
    return this.#possible.value.map((set, at) => set & (marks[at] || set));
  }

  write = (digit: number, asMark = this.isPencilling.value): void => {
    const at = this.selected.value;
    if (this.grid.given(at)) return;
    this.play((position) => {
      const entry = position.entries[at];
      if (!asMark) return moves.withEntry(this.grid, position, at, entry === digit ? 0 : digit);
      const canMark = !entry && (!this.autoMarks.value || has(this.#possible.value[at], digit));
      return canMark ? moves.withMarkFlipped(position, this.#markKind, at, digit) : position;
    });
  };

  erase = (): void => {
    this.play((it) => moves.withErased(this.grid, it, this.#markKind, this.selected.value));
  };

  /** Clears the grid, as a move. The clock runs on, since the player has seen the puzzle. */
  restart = (): void => {
    this.isPaused.value = false;
    this.play(() => moves.blankPosition(this.grid));
  };

  /** Starts a solved game afresh. Its result stays in the history. */
  replay = (): void => {
    this.#change((game) => {
      if (!game.solved) return game;
      const fresh = { seconds: 0, hints: 0, solved: false, finishedAt: undefined };
      const blank = movedTo(game, moves.blankPosition(this.grid));
      return { ...blank, ...fresh, replayedAt: timeAfter(game.replayedAt) };
    });
  };

  play(move: (position: Position) => Position): void {
    this.catchUp();
    const before = this.position.value;
    const after = move(before);
    if (after === before || !this.#canPlay) return;
    this.past.value = [...this.past.value, { before, after }];
    this.future.value = [];
    this.#change((game) => movedTo(game, after));
    if (this.past.value.length >= MOVES_WORTH_KEEPING) askToPersist();
  }

  undo = (): void => this.#takeBack(this.past, this.future);
  redo = (): void => this.#takeBack(this.future, this.past);

  togglePencil = (): void => {
    this.isPencilling.value = !this.isPencilling.value;
  };

  togglePause = (): void => {
    this.isPaused.value = !this.isPaused.value;
  };

  toggleAutoMarks = (): void => this.amend({ autoMarks: !this.autoMarks.value });

  countHint(): void {
    this.#change((game) => ({ ...game, hints: game.hints + 1 }));
  }

  amend(fields: Amendment): void {
    this.#change((game) => ({ ...game, ...fields }));
  }

  /** Call it every second while the game is in view. Two tabs never count the same second. */
  tick(): void {
    if (!this.#canPlay) return;
    this.#change((game) => {
      const { countedTo = 0, seconds } = game;
      const passed = Math.round((Date.now() - countedTo) / 1000);
      if (game.solved || passed === 0) return game;
      const wasRunning = passed === 1 || passed === 2;
      return wasRunning
        ? { ...game, seconds: seconds + passed, countedTo: countedTo + 1000 * passed }
        : { ...game, seconds: seconds + 1, countedTo: Date.now() };
    });
  }

  /** Takes in what other tabs have saved. If one has overwritten a move of ours, saves it again. */
  catchUp = (): void => {
    const stored = savedGame(this.captioned.puzzle);
    if (!stored || !isSound(this.grid, stored)) return;
    const game = merged(this.#saved.value, stored);
    this.#show(game);
    if (!stored.solved && isAhead(game, stored)) save(game);
  };

  #change(change: (game: SavedGame) => SavedGame): void {
    this.catchUp();
    const before = this.#saved.value;
    const changed = change(before);
    if (changed === before) return;
    const game = { ...changed, savedAt: timeAfter(before.savedAt) };
    game.solved = game.position.entries.every(
      (digit, at) => (this.grid.given(at) || digit) === this.solution[at],
    );
    if (game.solved) {
      game.finishedAt ??= before.solved ? before.savedAt : game.savedAt;
      keepResult(resultOf(game));
      if (!before.solved) askToPersist();
    }
    save(game);
    this.#show(game);
  }

  #takeBack(from: typeof this.past, to: typeof this.past): void {
    this.catchUp();
    const move = from.value.at(-1);
    if (!move || !this.#canPlay) return;
    const before = this.position.value;
    const after = moves.withMoveUndone(before, move);
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { before, after }];
    this.#change((game) => movedTo(game, after));
  }

  #show(game: SavedGame): void {
    const before = this.#saved.value;
    batch(() => {
      this.#saved.value = game;
      // A finish is final, so that its time stays true.
      if (game.solved || game.replayedAt !== before.replayedAt) {
        this.past.value = this.future.value = [];
        this.isPaused.value = false;
      }
    });
    if (game.position.entries !== before.position.entries) this.#inspect();
  }

  #inspect(): void {
    const { entries } = this.position.value;
    quickCall((engine) => engine.inspect(moves.toGame(this.grid, entries))).then(
      (inspection) => {
        if (entries === this.position.value.entries) this.inspection.value = inspection;
      },
      (error: unknown) => notify(`The position could not be checked. ${String(error)}`),
    );
  }
}
