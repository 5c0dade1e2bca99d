// A step's chain as statements, to be read one at a time. The engine writes those of forcing chains
// and trials. Other chains come as bare links, which are put into words here.

import type { Candidate, House, Link, Statement, Step } from "ninefold";
import { type DigitSet, digitsOf, has } from "../game/digits";
import type { Grid } from "../game/grid";
import { cellName, listed } from "../wording";

/** A candidate, or a group that is true if any member is. */
type Node = Candidate[];

export const candidateKey = (it: Candidate): string => `${it.digit}${cellName(it)}`;
const isSame = (one: Node, other: Node) =>
  one.map(candidateKey).join() === other.map(candidateKey).join();
const cellNames = (node: Node) => [...new Set(node.map(cellName))];

/** A chain of almost locked sets may end in several digits. It is followed for the first. */
const ofOneDigit = (node: Node) => node.filter((it) => it.digit === node[0]?.digit);

class Narrator {
  constructor(
    readonly grid: Grid,
    readonly step: Step,
    readonly candidates: readonly DigitSet[],
  ) {}

  suppose(node: Node, holds: boolean): Statement {
    const text = `Suppose that ${this.#claim(node, holds)}.`;
    return { text, depth: 1, assumed: true, [String(holds)]: node };
  }

  /** What follows across a link: that its far end is true if `holds`, and else that it is false. */
  follow(link: Link, holds: boolean): Statement {
    const { from, to } = link;
    const [reason, house] = holds ? this.#whyTrue(link) : this.#whyFalse(link);
    const sentence = `${this.#claim(from, !holds)}, so ${this.#claim(to, holds)}${reason}.`;
    return {
      text: sentence.replace(/^n/, "N"),
      depth: 1,
      assumed: false,
      [String(holds)]: to,
      links: [link],
      houses: house && [house],
    };
  }

  #symbol([first]: Node): string {
    return this.grid.symbol(first?.digit ?? 0);
  }

  #claim(node: Node, holds: boolean): string {
    const [cells, symbol] = [cellNames(node), this.#symbol(node)];
    if (holds) return `${listed(cells, "or")} is ${symbol}`;
    if (cells.length === 1) return `${listed(cells)} is not ${symbol}`;
    if (cells.length === 2) return `neither ${cells.join(" nor ")} is ${symbol}`;
    return `none of ${listed(cells)} is ${symbol}`;
  }

  #housesWith(node: Node) {
    const cells = node.map(this.grid.indexOf);
    return this.grid.layout.houses.filter((house) => cells.every((it) => house.cells.includes(it)));
  }

  /** A line goes by its number beside the board, which in a samurai is not its house's number. */
  #houseName({ kind, number }: House, [cell]: Node): string {
    return `${kind} ${cell && (kind === "row" || kind === "column") ? cell[kind] : number}`;
  }

  #whyFalse({ from, to }: Link): [string, House?] {
    const both = [...from, ...to];
    if (cellNames(both).length === 1) return [": a cell holds one digit"];
    const [house] = this.#housesWith(both);
    return house
      ? [`: they share ${this.#houseName(house, to)}`, house]
      : [": they see each other"];
  }

  #whyTrue({ from, to }: Link): [string, House?] {
    const { grid, candidates, step } = this;
    const both = [...from, ...to];
    const cells = [...new Set(both.map(grid.indexOf))];
    if (cells.length === 1 && digitsOf(candidates[cells[0] ?? 0]).length === 2)
      return [": that is its only other candidate"];
    const digit = to[0]?.digit ?? 0;
    if (from[0]?.digit === digit) {
      const house = this.#housesWith(both).find((it) =>
        it.cells.every((cell) => cells.includes(cell) || !has(candidates[cell], digit)),
      );
      const where = house && this.#houseName(house, to);
      if (where) return [`: ${where} has no other place for ${this.#symbol(to)}`, house];
    }
    const keys = both.map(candidateKey);
    const set = step.groups?.find((it) => keys.every((key) => it.map(candidateKey).includes(key)));
    if (!set) return [""];
    const digits = [...new Set(set.map((it) => it.digit))].sort((one, other) => one - other);
    const left = digits.filter((it) => it !== from[0]?.digit).map(grid.symbol);
    return [`: ${listed(cellNames(set))} are left with just ${listed(left)}`];
  }
}

/** A link that does not go on from the one before starts another case, as in a wing. */
function alongChain(narrator: Narrator, links: Link[]): Statement[] {
  return links.flatMap((whole, at) => {
    const link = { ...whole, from: ofOneDigit(whole.from), to: ofOneDigit(whole.to) };
    const last = links[at - 1];
    const goesOn = last && last.strong !== link.strong && isSame(last.to, whole.from);
    const next = narrator.follow(link, link.strong);
    return goesOn ? [next] : [narrator.suppose(link.from, !link.strong), next];
  });
}

/** Supposes that the first colour is true, and spreads that from one candidate. */
function alongColours(narrator: Narrator, links: Link[], first: Node): Statement[] {
  const start = first.slice(0, 1);
  const isTrue = (node: Node) => first.some((it) => isSame([it], node));
  const statements = [narrator.suppose(start, true)];
  const bothWays = links.flatMap((link) => [link, { ...link, from: link.to, to: link.from }]);
  const reached = [start];
  for (const node of reached) {
    for (const link of bothWays) {
      if (!isSame(link.from, node) || reached.some((it) => isSame(it, link.to))) continue;
      reached.push(link.to);
      statements.push(narrator.follow(link, isTrue(link.to)));
    }
  }
  return statements;
}

export const isColouring = ({ technique }: Step): boolean =>
  technique === "simple-colouring" || technique === "3d-medusa";

/** There are none for a step that has no chain. */
export function statementsOf(grid: Grid, step: Step, candidates: readonly DigitSet[]): Statement[] {
  const { reasoning, links = [], groups = [] } = step;
  if (reasoning) return reasoning.map((it) => ({ ...it, text: grid.spell(it.text) }));
  const narrator = new Narrator(grid, step, candidates);
  if (isColouring(step)) return alongColours(narrator, links, groups[0] ?? []);
  return links.some((link) => !link.strong) ? alongChain(narrator, links) : [];
}
