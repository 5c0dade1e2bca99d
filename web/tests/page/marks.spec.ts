// Pencil marks, and what hints make of them.

import { load } from "ninefold";
import { HARD, SMALL } from "../puzzles";
import { type Visitor, expect, test } from "./fixture";

/** A puzzle that is `HARD` up to the first step that only eliminates, and that step. */
async function stuckPuzzle() {
  const engine = await load();
  const { steps } = engine.explain(HARD, { edition: 2 });
  const cells = Array.from(HARD);
  for (const { placements } of steps) {
    if (placements.length === 0) break;
    for (const { row, column, digit } of placements) cells[row * 9 + column - 10] = String(digit);
  }
  return { puzzle: cells.join(""), hint: engine.hint(cells.join(""), { edition: 2 }) };
}

async function showStep(user: Visitor): Promise<void> {
  for (const name of ["Hint", "Which technique?", "Show the step"]) await user.button(name).click();
  await expect(user.button("Do it")).toBeVisible();
}

test("marks that a wrong digit rubbed out come back, also after a reload", async ({
  page,
  user,
}) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "Shift+Digit6");
  await page.keyboard.press("Shift+Digit8");
  await user.write(1, 4, "6");
  await user.write(2, 1, "6");
  await user.expectCell(1, 2, "marks 8");
  await page.reload();
  await user.write(1, 4, "8");
  await user.expectCell(1, 2, "empty");
  await user.write(2, 1, "Backspace");
  await user.expectCell(1, 2, "marks 6");
  await user.write(1, 4, "8");
  await user.expectCell(1, 2, "marks 6 8");
});

test("a few notes are no mistake, and give nothing away", async ({ user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "Shift+Digit8");
  await user.write(3, 1, "Shift+Digit3");
  await user.write(1, 9, "Shift+Digit5");
  await showStep(user);
  await expect(user.region("Hint")).toContainText("In box 1, 1 fits only in r3c1.");
});

test("full marks that lack the answer are a mistake", async ({ user }) => {
  await user.open(`#play?puzzle=${SMALL}`);
  for (const { index } of SMALL.matchAll(/\./g)) {
    await user.cell(Math.floor(index / 4) + 1, (index % 4) + 1).click();
    for (const digit of "1234") await user.page.keyboard.press(`Shift+Digit${digit}`);
  }
  await user.write(1, 2, "Shift+Digit2");
  await user.button("Hint").click();
  await expect(user.region("Hint")).toContainText("A mistake");
});

for (const way of ["Do it", "by hand"]) {
  test(`the hint moves on once its eliminations are made: ${way}`, async ({ page, user }) => {
    const { puzzle, hint } = await stuckPuzzle();
    const [step] = hint.steps;
    const [gone] = step?.eliminations ?? [];
    if (!step || !gone) throw new Error("the step eliminates nothing");
    await user.open(`#play?puzzle=${puzzle}`);
    await user.write(gone.row, gone.column, `Shift+Digit${gone.digit}`);
    await showStep(user);
    await expect(user.region("Hint")).toContainText(step.text);
    if (way === "Do it") {
      await user.button("Do it").click();
    } else {
      for (const { row, column, digit } of [gone, ...(hint.new_marks ?? [])])
        await user.write(row, column, `Shift+Digit${digit}`);
    }
    await page.reload();
    await showStep(user);
    await expect(user.region("Hint")).not.toContainText(step.text);
  });
}
