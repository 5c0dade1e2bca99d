import { computed, signal } from "@preact/signals";
import { longCall } from "../engine/client";
import { Job } from "../engine/job";
import { setOf, upTo } from "../game/digits";
import { unstruck } from "../game/notes";
import { blankPosition, toGame } from "../game/position";
import type { Session } from "../game/session";
import { type Move, type Verdict, type Work, judge } from "./judge";
import { positionsAlong } from "./lesson";
import { positionOf } from "./practice";

type Practice = NonNullable<Session["practice"]>;

/** Follows a practice game, and says how its technique is getting on. */
export class Exercise {
  readonly job = new Job();
  readonly #start;
  /** Every move of the technique at the start. Until they are found, just the stored one is known. */
  readonly #moves = signal<Move[] | undefined>(undefined);

  /** There is none while it depends on what the engine has yet to find. */
  readonly verdict = computed((): Verdict | undefined => {
    const { grid, solution } = this.session;
    const [start, moves] = [this.#start.value, this.#moves.value];
    if (!start) return undefined;
    const verdict = judge(grid, solution, start, this.#work, [...(moves ?? []), this.practice]);
    return moves || !["stray", "begun"].includes(verdict.kind) ? verdict : undefined;
  });

  constructor(
    readonly session: Session,
    readonly practice: Practice,
  ) {
    this.#start = signal<Work | undefined>(practice.start);
  }

  /** A cell without pencil marks keeps every digit. */
  get #work(): Work {
    const { grid, position, autoMarks } = this.session;
    const { entries, marks } = position.value;
    if (autoMarks.value) return { entries, marks: unstruck(grid, position.value) };
    return { entries, marks: marks.map((set) => set || setOf(upTo(grid.layout.size))) };
  }

  /** Finds the technique's moves. Returns a function that stops the search. */
  begin(): () => void {
    if (!this.#moves.value)
      this.job.start("Checking the move", async (signal) => {
        const start = (this.#start.value ??= await this.#findStart(signal));
        const game = toGame(this.session.grid, [...start.entries], [...start.marks]);
        const { technique } = this.practice;
        this.#moves.value = await longCall(signal, (engine) => engine.moves(game, technique));
      });
    return this.job.cancel;
  }

  /** Goes back to the start, as a move that can be undone. */
  retry = (): void => {
    const start = this.#start.value;
    if (start) this.session.play(() => positionOf(this.session.grid, start));
  };

  /** Release 0.1.0 stored no start. Its games began where edition 1's path first used the technique. */
  async #findStart(signal: AbortSignal): Promise<Work> {
    const { grid } = this.session;
    const game = { puzzle: grid.layout.puzzle };
    const { steps } = await longCall(signal, (engine) => engine.explain(game, { edition: 1 }));
    const at = steps.findIndex((step) => step.technique === this.practice.technique);
    const positions = await positionsAlong(grid, game, steps.slice(0, Math.max(0, at)));
    return positions.at(-1) ?? blankPosition(grid);
  }
}

const exercises = new WeakMap<Session, Exercise>();

/** A practice game's one exercise. Any other game has none. */
export function exerciseOf(session: Session): Exercise | undefined {
  if (session.practice && !exercises.has(session))
    exercises.set(session, new Exercise(session, session.practice));
  return exercises.get(session);
}
