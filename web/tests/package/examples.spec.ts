// The page's stored examples, and the statements that it makes of their chains, without a browser.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Candidate, Statement } from "ninefold";
import { loadClassic } from "../../../crates/wasm/dist/classic.js";
import { loadForPage } from "../../../crates/wasm/dist/page.js";
import { statementsOf } from "../../src/board/statements";
import { setOf } from "../../src/game/digits";
import { Grid } from "../../src/game/grid";
import { gameOf, isClassic } from "../../src/learn/example";
import examples from "../../src/learn/examples.json" with { type: "json" };

const engine = await loadForPage();
const manual = (name: string) =>
  readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), "utf8");

function seeded(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

test("every technique of a hint has an example, but for brute force", async () => {
  const ofVariants = manual("variants");
  const taught = (await loadClassic())
    .techniques()
    .filter((it) => it.onPlayersLadder || ofVariants.includes(`| \`${it.name}\` |`))
    .filter((it) => it.name !== "brute-force");
  expect(Object.keys(examples)).toEqual(taught.map((it) => it.name));
});

test("the manual's puzzle gives the first example, unless edition 2 solves it otherwise", () => {
  const table: Partial<Record<string, { puzzle: string }[]>> = examples;
  for (const section of manual("techniques").split("\n### ").slice(1)) {
    const [, technique = "", puzzle = ""] = /`(.+?)`.*?([.\d]{81})/s.exec(section) ?? [];
    if (!table[technique] || table[technique][0]?.puzzle === puzzle) continue;
    const path = engine.explain(puzzle, { edition: 2 }).steps;
    expect(path.map((step) => step.technique)).not.toContain(technique);
  }
});

for (const [technique, stored] of Object.entries(examples)) {
  test(`${technique}: nothing easier works in its examples, however they are shuffled`, () => {
    const random = seeded(2026);
    // A variant cannot be shuffled, so practice needs several.
    expect(stored.every(isClassic) || stored.length > 1).toBe(true);
    for (const example of stored) {
      const games = [gameOf(example), ...(isClassic(example) ? [gameOf(example, random)] : [])];
      expect(new Set(games.map((game) => game.puzzle)).size).toBe(games.length);
      for (const game of games) {
        expect(engine.solve(game.puzzle).status).toBe("unique");
        // A hint is a mistake if there is one, and else a step of the easiest technique that has one.
        expect(engine.hint(game, { edition: 2 }).steps[0]?.technique).toBe(technique);
      }
    }
  });
}

test("where the solution bears out a chain's assumptions, it bears out what is said to follow", () => {
  let borneOut = 0;
  for (const game of Object.values(examples).flatMap((all) => all.map((it) => gameOf(it)))) {
    const grid = new Grid(engine.layout(game.puzzle));
    const [step] = engine.hint(game, { edition: 2 }).steps;
    const outcome = engine.solve(game.puzzle);
    if (!step || outcome.status !== "unique") throw new Error(`${game.puzzle} is no example`);
    const solution = grid.digitsIn(outcome.solution);
    const isTrue = (it: Candidate) => solution[grid.indexOf(it)] === it.digit;
    const holds = (it: Statement) => (it.true?.some(isTrue) ?? true) && !it.false?.some(isTrue);
    const statements = statementsOf(grid, step, engine.inspect(game).candidates.map(setOf));
    expect(statements[0]?.assumed).not.toBe(false);
    let assumptions: Statement[] = [];
    for (const statement of statements) {
      assumptions = assumptions.slice(0, statement.depth - Number(statement.assumed));
      if (statement.assumed) assumptions.push(statement);
      else if (assumptions.every(holds)) {
        expect(holds(statement), `${step.text} ${statement.text}`).toBe(true);
        borneOut++;
      }
      if (!statement.assumed && !step.reasoning)
        expect(statement.text, step.text).toMatch(/, so .+: \w/);
    }
  }
  expect(borneOut).toBeGreaterThan(100);
});
