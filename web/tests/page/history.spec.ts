// Restarting, finished games, and the file of games.

import { readFile } from "node:fs/promises";
import { HARD, SMALL, SMALL_SOLUTION } from "../puzzles";
import { Visitor, expect, test } from "./fixture";
import sample from "./saved-game-1.json" with { type: "json" };

async function importText(user: Visitor, text: string): Promise<void> {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await user.page.getByLabel("Import").setInputFiles(file);
}

test("Restart asks, and Undo brings the work back", async ({ user }) => {
  await user.open(`#play?puzzle=${SMALL}`);
  await user.write(1, 2, "2");
  await user.button("Restart").click();
  await user.button("Keep it").click();
  await user.expectCell(1, 2, "2");
  await user.button("Restart").click();
  await user.button("Clear the grid").click();
  await user.expectCell(1, 2, "empty");
  await user.button("Undo").click();
  await user.expectCell(1, 2, "2");
});

test("a finishing time is final, and each finish is listed", async ({ page, user }) => {
  await page.clock.install();
  await user.open(`#play?puzzle=${SMALL}&title=Tiny`);
  await page.clock.runFor(180_000);
  await user.solve(SMALL, SMALL_SOLUTION);
  await expect(user.region("Finish")).toContainText("In 03:");
  await page.keyboard.press("Control+z");
  await user.button("Restart").click();
  await user.button("Clear the grid").click();
  await page.keyboard.press("Control+z");
  await user.expectCell(1, 2, "empty");
  await user.solve(SMALL, SMALL_SOLUTION);
  await user.open(`#play?puzzle=${HARD}`);
  await user.expectCell(1, 3, "given 9");
  await user.button("My games").click();
  await expect(user.region("Finished games").getByRole("button")).toHaveText([
    /^Tiny.* 00:/,
    /^Tiny.* 03:/,
  ]);
});

test("a new practice game keeps the unfinished one", async ({ page, user }) => {
  for (const technique of ["Skyscraper", "X-Wing"]) {
    await user.open("#learn");
    await page.getByLabel("Learn a technique").selectOption(technique);
    await user.button("Practise it").click();
    await expect(user.title()).toHaveText(`Practice · ${technique}`);
  }
  await user.button("My games").click();
  await expect(user.region("Unfinished games")).toContainText(/Skyscraper.* 0 digits written/);
});

test("the browser is asked to keep the games once one is worth it", async ({ page, user }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = () => {
      document.body.dataset.asked = "yes";
      return Promise.resolve(true);
    };
  });
  await user.open(`#play?puzzle=${SMALL}`);
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await user.solve(SMALL, SMALL_SOLUTION);
  await expect(page.locator("body")).toHaveAttribute("data-asked");
});

test("an exported file is merged with newer work in another browser", async ({
  page,
  browser,
  user,
}) => {
  await user.open(`#play?puzzle=${SMALL}&title=Tiny`);
  await user.solve(SMALL, SMALL_SOLUTION);
  await user.open(`#play?puzzle=${HARD}`);
  await user.expectCell(1, 3, "given 9");
  await user.write(1, 2, "6");
  await user.write(1, 4, "4");
  await user.button("My games").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    user.button("Export").click(),
  ]);
  const text = await readFile(await download.path(), "utf8");

  const other = new Visitor(await browser.newPage());
  await other.open(`#play?puzzle=${HARD}`);
  await other.write(1, 2, "Shift+Digit8");
  await other.write(1, 4, "8");
  await other.button("My games").click();
  await importText(other, text);
  const outcome = other.page.getByRole("dialog").getByRole("status");
  await expect(outcome).toHaveText("Imported 1 unfinished game and 1 result.");
  await expect(other.region("Finished games")).toContainText("Tiny");
  await importText(other, text);
  await expect(outcome).toContainText("here already");
  await other.button("Close").click();
  await other.expectCell(1, 2, "6");
  await other.expectCell(1, 4, "8");
  await other.page.close();
});

test("a bad file is refused whole, with the reason", async ({ page, user }) => {
  const file = (...games: unknown[]) => JSON.stringify({ ninefold_games: 1, games, results: [] });
  await user.open(`#play?puzzle=${HARD}`);
  await user.button("My games").click();
  for (const [text, reason] of [
    [file(sample).slice(0, 90), "is not a whole file of games"],
    ['{"ninefold_games":2}', "comes from a later release"],
    [file(sample, { ...sample, seconds: -1 }), "is damaged at games.1.seconds"],
    [file(sample, { ...sample, puzzle: HARD }), "is damaged at games.1. Nothing"],
  ] as const) {
    await importText(user, text);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await expect(user.region("Unfinished games")).toHaveCount(0);
  await importText(user, file(sample));
  await expect(user.region("Unfinished games")).toContainText("Kept");
});
