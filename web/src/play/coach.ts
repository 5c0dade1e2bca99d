import { signal } from "@preact/signals";
import type { Hint } from "ninefold";
import { search } from "../engine/client";
import { Job } from "../engine/job";
import { withHint } from "../game/position";
import type { Session } from "../game/session";

export type Advice =
  { kind: "hint"; depth: 1 | 2 | 3; hint: Hint } | { kind: "check"; wrong: number[] };

/** Hints and checks. Each is about one position, and goes when that changes. */
export class Coach {
  readonly advice = signal<Advice | undefined>(undefined);
  readonly job = new Job();

  constructor(private readonly session: Session) {}

  /** Returns a way to stop watching. */
  watch(): () => void {
    const { position, autoMarks } = this.session;
    const stops = [position.subscribe(this.dismiss), autoMarks.subscribe(this.dismiss)];
    return () => stops.forEach((stop) => stop());
  }

  dismiss = (): void => {
    this.job.cancel();
    this.advice.value = undefined;
  };

  check = (): void => {
    this.job.cancel();
    this.advice.value = { kind: "check", wrong: this.session.wrongEntries };
  };

  /** Goes one depth further each time, and after the last carries the hint out. */
  hint = (): void => {
    const { session } = this;
    const shown = this.advice.value?.kind === "hint" ? this.advice.value : undefined;
    if (session.isPaused.value || session.isSolved.value || this.job.activity.value) return;
    if (shown?.depth === 3) {
      session.play(withHint(session.grid, session.position.value, shown.hint));
      return;
    }
    const depth = !shown ? 1 : shown.depth === 1 ? 2 : 3;
    const { game } = session;
    this.job.start("Looking for a hint", async (signal) => {
      const hint = await search(signal, (engine) => engine.hint(game, { depth }));
      if (!shown) session.hints.value++;
      this.advice.value = { kind: "hint", depth, hint };
    });
  };
}
