import { load } from "ninefold";
import { HARD, SMALL, SMALL_SOLUTION } from "../puzzles";
import { expect, test } from "./fixture";

test("the daily puzzle is played to the end by keyboard alone", async ({ page, user }) => {
  const order = { seed: 20260131, level: "medium", symmetry: "rotate180" } as const;
  const { puzzle = "", solution = "" } = (await load()).generate(order).puzzles[0] ?? {};
  await page.clock.setFixedTime(new Date(2026, 0, 31, 12));
  await user.open();
  await expect(user.title()).toHaveText("Daily · 31 January");
  await page.keyboard.press("ArrowDown");
  for (let at = puzzle.indexOf("."); at <= puzzle.lastIndexOf("."); at++) {
    if (puzzle[at] === ".") await page.keyboard.press(solution.charAt(at));
    await page.keyboard.press("ArrowRight");
    if (at % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(user.region("Finish")).toContainText("no hints");
  const rating = (await load()).rate(puzzle, { minutes: true });
  const minutes = Math.round((rating.status === "rated" && rating.minutes) || 0);
  await expect(user.region("Finish")).toContainText(
    `about ${minutes} minutes, so you were quicker`,
  );

  // It is remembered once another game has started.
  await user.button("Play another").click();
  await user.button("Start").click();
  await expect(user.title()).toHaveText("Medium · Classic");
  await expect(page.getByText(/^Usually about \d+ min$/)).toBeVisible();
  await page.reload();
  await user.button("New game").click();
  await user.button(/^Daily puzzle Solved in \d/).click();
  await expect(user.title()).toHaveText("Daily · 31 January");
  await expect(user.region("Finish")).toBeVisible();
});

test("marks, clashes, checking, undo and redo", async ({ page, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "Shift+Digit3");
  await page.keyboard.press("Space");
  await page.keyboard.press("6");
  await user.expectCell(1, 2, "marks 3 6");
  await user.button("Pencil").click();
  await user.write(1, 4, "3");
  await user.expectCell(1, 2, "marks 6");
  await user.button("Check").click();
  await user.expectCell(1, 4, "3, clashes");
  await user.expectCell(4, 4, "given 3, clashes");
  await expect(user.region("Check")).toContainText("1 entry is wrong");
  await page.keyboard.press("Control+z");
  await user.expectCell(1, 2, "marks 3 6");
  await user.button("Redo").click();
  await user.expectCell(1, 2, "marks 6");
  await page.getByLabel("Automatic pencil marks").check();
  await user.write(1, 2, "Shift+Digit4");
  await user.expectCell(1, 2, "marks 5 6 8");
});

test("hints come in three depths, and a mistake comes first", async ({ page, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "8");
  for (const name of ["Hint", "What kind?", "Show the step", "Do it"])
    await user.button(name).click();
  await user.expectCell(1, 2, "empty");
  await user.button("Hint").click();
  await expect(user.region("Hint")).toContainText("Look at box 1.");
  await expect(page.locator(".backgrounds .house")).toHaveCount(9);
  await user.button("Which technique?").click();
  await expect(user.region("Hint")).toContainText("Hidden Single");
  await user.button("Show the step").click();
  await expect(page.locator(".proposed")).toHaveText("1");
  await user.button("Do it").click();
  await user.expectCell(3, 1, "1");
});

test("a full grid that is wrong says so", async ({ page, user }) => {
  await user.open(`#play?puzzle=${SMALL_SOLUTION.slice(0, -1)}.`);
  await user.write(4, 4, "1");
  await expect(page.getByText("Full, but not right yet")).toBeInViewport();
});

test("the clock runs, and a pause stops it and hides the grid", async ({ page, user }) => {
  await page.clock.install();
  await user.open(`#play?puzzle=${SMALL}`);
  await page.clock.runFor(61_000);
  await user.button("Pause").click();
  const shown = await page.getByRole("timer").innerText();
  expect(shown >= "01:00").toBe(true);
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText(shown);
  await expect(page.getByRole("grid")).toBeHidden();
});

test("a long search can be cancelled, and another game started", async ({ page, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "6");
  await user.button("New game").click();
  // No message reaches a worker, so this search lasts until it is cancelled.
  const workers = await page.evaluateHandle(() => {
    const real = Object.getOwnPropertyDescriptors(MessagePort.prototype);
    MessagePort.prototype.postMessage = () => undefined;
    return { mend: () => Object.defineProperties(MessagePort.prototype, real) };
  });
  await user.button("Start").click();
  await expect(user.button("Cancel")).toBeInViewport({ ratio: 1 });
  await user.button("Cancel").click();
  await workers.evaluate(({ mend }) => void mend());
  for (const name of ["Easy", "6×6", "Killer"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await user.button("Start").click();
  await expect(user.title()).toHaveText("Easy · 6×6 · Killer");
  await expect(page.getByRole("gridcell")).toHaveCount(36);

  await user.button("New game").click();
  await user.button(/^Sudoku/).click();
  await user.expectCell(1, 2, "6");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test.skip(({ browserName }) => browserName === "firefox", "Playwright cannot tap in Firefox");

  test("a game is finished by touch", async ({ user }) => {
    await user.open(`#play?puzzle=${SMALL}`);
    for (const { index } of SMALL.matchAll(/\./g)) {
      await user.cell(Math.floor(index / 4) + 1, (index % 4) + 1).tap();
      await user.button(new RegExp(`^${SMALL_SOLUTION.charAt(index)}`)).tap();
    }
    await expect(user.region("Finish")).toBeVisible();
  });
});
