// The parts of the engine that only the page uses.

import { expect, test } from "@playwright/test";
import { loadClassic, loadForPage } from "../../src/engine/page";
import { Grid } from "../../src/game/grid";
import { CLASHING, HARD, TWO_SOLUTIONS } from "../puzzles";

const [classic, engine] = [await loadClassic(), await loadForPage()];

function generated(options: Parameters<typeof engine.generate>[0]): string {
  return engine.generate(options).puzzles[0]?.puzzle ?? "";
}

test("the classic module answers as the whole engine does", () => {
  const entries = [{ row: 9, column: 9, digit: 2 }];
  const givens = [{ row: 1, column: 1, digit: 0 }, ...entries];
  for (const puzzle of [HARD, CLASHING, TWO_SOLUTIONS]) {
    expect(classic.layout(puzzle)).toEqual(engine.layout(puzzle));
    expect(classic.solve(puzzle)).toEqual(engine.solve(puzzle));
    expect(classic.edit(puzzle, { givens })).toEqual(engine.edit(puzzle, { givens }));
  }
  const game = { puzzle: CLASHING, entries };
  expect(classic.inspect(game)).toEqual(engine.inspect(game));
});

test("on a large grid, sentences have the board's letters and keep their other numbers", () => {
  const puzzle = generated({ size: 16, level: "extreme", seed: 1 });
  const { spell } = new Grid(engine.layout(puzzle));
  expect(spell("In row 12, 12 and 3 fit only in r12c10, the 10s of boxes 9, 10 and 11.")).toBe(
    "In row 12, C and 3 fit only in r12c10, the As of boxes 9, 10 and 11.",
  );
  expect(spell("(1,2=12)r1c10,12 => r10,11c3<>16")).toBe("(1,2=C)r1c10,12 => r10,11c3<>G");

  // Whatever became a letter is a digit of the step, and whatever it changes is named so.
  for (const step of engine.explain(puzzle, { edition: 2 }).steps) {
    const digits = new Set(JSON.stringify(step).match(/(?<="digit":)\d+/g));
    const words = step.text.split(/\b/);
    const spelt = spell(step.text).split(/\b/);
    const changed = words.filter((word, at) => word !== spelt[at]).map((it) => parseInt(it));
    expect(
      changed.filter((digit) => !digits.has(String(digit))),
      step.text,
    ).toEqual([]);
    // Numbers that ran together would be larger than any digit or line.
    expect(step.eureka ?? "").not.toMatch(/\d{3}|1[7-9]|[2-9]\d/);
    const results = [...step.placements, ...step.eliminations].map(({ digit }) => digit);
    expect(changed, step.text).toEqual(expect.arrayContaining(results.filter((it) => it > 9)));
  }
});

test("where the rules do arithmetic, the board shows numbers", () => {
  const grid = new Grid(engine.layout(generated({ size: 12, variant: "killer", seed: 1 })));
  expect([grid.symbol(12), grid.spell("11 + 1 = 12")]).toEqual(["12", "11 + 1 = 12"]);
});
