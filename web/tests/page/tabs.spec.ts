// Several tabs or windows on the same games.

import { HARD, SMALL, SMALL_SOLUTION } from "../puzzles";
import { Visitor, expect, test } from "./fixture";

async function secondTab({ page }: Visitor, fragment = ""): Promise<Visitor> {
  const other = new Visitor(await page.context().newPage());
  await other.open(fragment);
  return other;
}

test("Undo takes back only this tab's move", async ({ page, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "6");
  await user.write(1, 4, "8");
  await user.write(1, 5, "4");
  const other = await secondTab(user);
  await other.write(3, 1, "1");
  await other.write(1, 5, "7");
  await user.expectCell(1, 5, "7");
  await user.button("Undo").click();
  await user.button("Undo").click();
  await other.expectCell(1, 4, "empty");
  await page.reload();
  await user.expectCell(1, 2, "6");
  await user.expectCell(1, 4, "empty");
  await user.expectCell(1, 5, "7");
  await user.expectCell(3, 1, "1");
});

test("no digit is lost when two windows write at once", async ({ page, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  const other = await secondTab(user);
  const fillRow = async (visitor: Visitor, row: number) => {
    await visitor.cell(row, 1).click();
    for (const key of "123456789") {
      await visitor.page.keyboard.press(key);
      await visitor.page.keyboard.press("ArrowRight");
    }
  };
  await Promise.all([fillRow(user, 3), fillRow(other, 9)]);
  const blanks = ({ page }: Visitor) => page.getByRole("gridcell", { name: /^Row [39],.*empty/ });
  await expect(blanks(other)).toHaveCount(0);
  await expect(blanks(user)).toHaveCount(0);
  await other.page.close();
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(blanks(user)).toHaveCount(0);
});

test("a finish, and a fresh start, reach the other tab", async ({ user }) => {
  await user.open(`#play?puzzle=${SMALL}`);
  const other = await secondTab(user);
  await user.solve(SMALL, SMALL_SOLUTION);
  await expect(other.region("Finish")).toBeVisible();
  await other.button("Restart").click();
  await other.button("Clear the grid").click();
  await user.expectCell(1, 2, "empty");
  await user.button("My games").click();
  await expect(user.region("Finished games").getByRole("button")).toHaveCount(1);
});

test("two windows in view count each second once", async ({ page, user }) => {
  const shown = async () => Number((await page.getByRole("timer").innerText()).slice(-2));
  await user.open(`#play?puzzle=${SMALL}`);
  await secondTab(user);
  const [started, before] = [Date.now(), await shown()];
  await expect.poll(shown).toBeGreaterThanOrEqual(before + 8);
  expect(await shown()).toBeLessThan(before + (Date.now() - started) / 1000 + 3);
});

test("a reloaded tab keeps its own game, and a new tab opens the last played", async ({
  page,
  user,
}) => {
  await user.open(`#play?puzzle=${HARD}&title=First`);
  const other = await secondTab(user, `#play?puzzle=${SMALL}&title=Second`);
  await other.write(1, 2, "2");
  await page.reload();
  await expect(user.title()).toHaveText("First");
  await user.write(1, 2, "6");
  await other.page.reload();
  await expect(other.title()).toHaveText("Second");
  await user.write(1, 4, "8");
  await expect((await secondTab(user)).title()).toHaveText("First");
});
