import { signal } from "@preact/signals";
import type { Hint } from "ninefold";
import { Walk } from "../board/walk";
import { longCall } from "../engine/client";
import { Job } from "../engine/job";
import { TEACHING } from "../engine/techniques";
import type { DigitSet } from "../game/digits";
import { isCarriedOut, marksAfter } from "../game/notes";
import { toGame, withHint } from "../game/position";
import type { Session } from "../game/session";

type Depth = 1 | 2 | 3;

export type Advice =
  /** `marks` are those that the hint reasons from. */
  | { kind: "hint"; depth: Depth; hint: Hint; marks: DigitSet[]; walk?: Walk }
  | { kind: "check"; wrong: number[] };

/**
 * Runs the Hint and Check buttons. Their advice is about one position, and is dismissed when it
 * changes.
 */
export class HintController {
  readonly advice = signal<Advice | undefined>(undefined);
  readonly job = new Job();

  constructor(private readonly session: Session) {
    session.position.subscribe(this.dismiss);
    session.autoMarks.subscribe(this.dismiss);
    session.isPaused.subscribe(this.dismiss);
  }

  dismiss = (): void => {
    this.job.cancel();
    this.advice.value = undefined;
  };

  check = (): void => {
    if (this.session.isPaused.value) return;
    this.job.cancel();
    this.advice.value = { kind: "check", wrong: this.session.wrongEntries };
  };

  /**
   * Each call shows more of the hint: where to look, the technique, the step. A fourth applies it.
   */
  hint = (): void => {
    const { session } = this;
    const shown = this.advice.value?.kind === "hint" ? this.advice.value : undefined;
    if (session.isPaused.value || session.isSolved.value || this.job.activity.value) return;
    if (shown?.depth === 3) {
      const candidates = session.autoMarks.value ? [] : session.candidatesLeftBy(shown.marks);
      session.play((position) => withHint(session.grid, position, shown.hint, candidates));
      const [placed] = shown.hint.steps[0]?.placements ?? [];
      if (placed) session.selected.value = session.grid.indexOf(placed);
      return;
    }
    const depth = !shown ? 1 : shown.depth === 1 ? 2 : 3;
    this.job.start("Looking for a hint", async (signal) => {
      const marks = shown?.marks ?? (await this.#marksToReasonFrom(signal));
      const hint = await this.#ask(signal, marks, depth);
      if (!shown) session.countHint();
      signal.throwIfAborted();
      const step = depth === 3 ? hint.steps[0] : undefined;
      const walk = step && new Walk(session.grid, step, session.candidatesLeftBy(marks));
      this.advice.value = { kind: "hint", depth, hint, marks, walk };
    });
  };

  #ask(signal: AbortSignal, marks: DigitSet[], depth: Depth): Promise<Hint> {
    const game = toGame(this.session.grid, this.session.position.value.entries, marks);
    return longCall(signal, (engine) => engine.hint(game, { ...TEACHING, depth }));
  }

  /** The trusted marks, after the steps that the player's own notes show they have taken. */
  async #marksToReasonFrom(signal: AbortSignal): Promise<DigitSet[]> {
    const { session } = this;
    const { grid, solution } = session;
    const notes = session.position.value.marks;
    let marks = session.trustedMarks.value;
    if (session.autoMarks.value || marks === notes || !notes.some(Boolean)) return marks;
    for (;;) {
      const [step] = (await this.#ask(signal, marks, 3)).steps;
      const candidates = session.candidatesLeftBy(marks);
      if (!step || !isCarriedOut(grid, step, { notes, candidates, solution })) return marks;
      marks = marksAfter(grid, marks, step);
    }
  }
}

const controllers = new WeakMap<Session, HintController>();

/** A game has one controller, so its hint is still there after a visit to another view. */
export function hintsOf(session: Session): HintController {
  const controller = controllers.get(session) ?? new HintController(session);
  controllers.set(session, controller);
  return controller;
}
