import { computed, signal } from "@preact/signals";
import type { Candidate, Link, Statement, Step } from "ninefold";
import type { DigitSet } from "../game/digits";
import type { Grid } from "../game/grid";
import { type Annotation, type DrawnLink, annotateStep, outcomeOf } from "./annotation";
import { candidateKey, isColouring, statementsOf } from "./statements";

/** More arrows than this cannot be told apart, so a longer argument is drawn a part at a time. */
const MOST_ARROWS = 24;

/** The statements that hold at `at`: those under the assumptions that have not ended by then. */
function inForce(statements: Statement[], at: number): Statement[] {
  let held: Statement[] = [];
  for (const it of statements.slice(0, at + 1)) {
    const deepest = it.assumed ? it.depth - 1 : it.depth;
    held = [...held.filter(({ depth }) => depth <= deepest), it];
  }
  return held;
}

/** What statements make of each candidate that they name. A contradiction makes one both. */
function truths(statements: Statement[]): NonNullable<Annotation["truths"]> {
  const known = new Map<string, NonNullable<Annotation["truths"]>[number]>();
  for (const statement of statements) {
    for (const truth of ["true", "false"] as const) {
      for (const candidate of statement[truth] ?? []) {
        const before = known.get(candidateKey(candidate))?.truth ?? truth;
        known.set(candidateKey(candidate), { candidate, truth: before === truth ? truth : "both" });
      }
    }
    // A chain through clues names a group of which one is true only as the end of a link.
    for (const candidate of statement.links?.flatMap((it) => (it.strong ? it.to : [])) ?? []) {
      if (!known.has(candidateKey(candidate)))
        known.set(candidateKey(candidate), { candidate, truth: "true" });
    }
  }
  return [...known.values()];
}

const subject = (it: Statement): Candidate[] => it.true ?? it.false ?? [];
const startsOf = (statements: Statement[]) =>
  statements.filter((it) => it.assumed).flatMap(subject);

/** A step as it is shown: whole, or with its chain followed as far as one statement. */
export class Walk {
  readonly statements: Statement[];
  /** The index of each assumption that stands under no other. */
  readonly cases: number[];
  /** The index of the statement that is shown. It is undefined while the whole step is. */
  readonly at = signal<number | undefined>(undefined);

  readonly annotation = computed(() =>
    this.at.value === undefined ? this.#whole() : this.#upTo(this.at.value),
  );

  constructor(
    readonly grid: Grid,
    readonly step: Step,
    candidates: readonly DigitSet[],
  ) {
    this.statements = statementsOf(grid, step, candidates);
    this.cases = this.statements.flatMap((it, at) => (it.assumed && it.depth === 1 ? [at] : []));
  }

  /** Moves by some statements. Past either end, the whole step is shown again. */
  move(by: 1 | -1): void {
    const next = (this.at.value ?? (by > 0 ? -1 : this.statements.length)) + by;
    this.at.value = this.statements[next] && next;
  }

  /** In a forcing net the near end of a link is not a group, but premises that are all needed. */
  #arrows({ links = [], assumed }: Statement): Link[] {
    if (assumed) return [];
    if (!this.step.proof) return links;
    return links.flatMap((link) => link.from.map((premise) => ({ ...link, from: [premise] })));
  }

  #whole(): Annotation {
    const { statements, step } = this;
    const pattern = annotateStep(this.grid, step);
    if (statements.length === 0 || isColouring(step)) return pattern;
    const arrows = statements.flatMap((it) => this.#arrows(it));
    const starts = startsOf(statements.filter((it) => it.depth === 1));
    const isTooLong = step.proof && (arrows.length > MOST_ARROWS || arrows.length === 0);
    if (isTooLong) {
      const assumed = statements.filter((it) => it.assumed && it.depth === 1);
      return { tints: pattern.tints, highlights: outcomeOf(step), truths: truths(assumed), starts };
    }
    const key = (it: Link) => [...it.from, ...it.to].map(candidateKey).join();
    const links = [...new Map(arrows.map((it) => [key(it), it])).values()];
    return { ...pattern, truths: truths(statements), starts, links, isDirected: true };
  }

  /** The links of the part of a case that the statement at `at` is in. */
  #linksAround(at: number): DrawnLink[] {
    const first = this.cases.findLast((it) => it <= at) ?? 0;
    const end = this.cases.find((it) => it > at);
    let part: DrawnLink[] = [];
    for (const [offset, statement] of this.statements.slice(first, end).entries()) {
      const index = first + offset;
      const arrows = this.#arrows(statement);
      if (this.step.proof && part.length + arrows.length > MOST_ARROWS) {
        if (index > at) break;
        part = [];
      }
      const progress = index < at ? "behind" : index > at ? "ahead" : "current";
      part.push(...arrows.map((link) => ({ ...link, progress }) as const));
    }
    return part;
  }

  #upTo(at: number): Annotation {
    const { grid, step } = this;
    const held = inForce(this.statements, at);
    const { houses = [], cells = [], true: holds = [], false: fails = [] } = held.at(-1) ?? {};
    const links = this.#linksAround(at);
    const { outlines = [] } = annotateStep(grid, step);
    return {
      tints: [
        { tint: "house", cells: houses.flatMap(grid.cellsOf) },
        { tint: "current", cells: [...holds, ...fails].map(grid.indexOf) },
      ],
      outlines: [
        ...outlines.filter((it) => it.tone !== "clue"),
        ...(cells.length ? [{ tone: "clue", cells: cells.map(grid.indexOf) } as const] : []),
      ],
      highlights: [
        { tone: "ahead", candidates: links.flatMap((it) => [...it.from, ...it.to]) },
        ...outcomeOf(step),
      ],
      truths: truths(held),
      starts: startsOf(held),
      links,
      isDirected: true,
    };
  }
}
