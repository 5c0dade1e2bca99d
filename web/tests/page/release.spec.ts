// The games that the page of release 0.1.0 stored, and the links that it shared, open whole.

import type { Page } from "@playwright/test";
import games from "../../../compat/v0.1.0/stored/page.json" with { type: "json" };
import { expect, test } from "./fixture";

async function store(page: Page, items: Record<string, string>): Promise<void> {
  await page.goto("./font-licence.txt");
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(items));
}

const givensOnly = (cells: string[]) => cells.map((cell) => /^given \w+/.exec(cell)?.[0]);

for (const [name, { title, link, storage, cells }] of Object.entries(games)) {
  test(`the stored game "${name}" opens, and its link resumes it`, async ({ page, user }) => {
    for (const fragment of ["", link]) {
      await store(page, storage);
      await user.open(fragment);
      await expect(user.title()).toHaveText(title);
      await expect.poll(() => user.cells()).toEqual(cells.split("|"));
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });

  test(`the link to "${name}" opens in a new browser`, async ({ page, user }) => {
    await user.open(link);
    // Only a puzzle with one solution has a timer, so the killer's cages have come too.
    await expect(page.getByRole("timer")).toBeVisible();
    await expect(user.title()).toHaveText(title);
    expect(givensOnly(await user.cells())).toEqual(givensOnly(cells.split("|")));
  });
}

test("the stored theme, rules, exercise and finish are shown", async ({ page, user }) => {
  await store(page, games.captioned.storage);
  await user.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("blockquote")).toHaveText("No cake.");

  await store(page, games.practice.storage);
  await user.open(games.practice.link);
  await expect(user.region("Practice")).toContainText("XY-Wing");

  await store(page, games.solved.storage);
  await user.open(games.solved.link);
  await expect(user.region("Finish")).toBeVisible();
});

test("a link opens in Solve and in Learn", async ({ page, user }) => {
  await user.open(games.captioned.link.replace("#play", "#solve"));
  await expect(user.title()).toHaveText(games.captioned.title);
  await expect(user.region("Verdict")).toContainText("One solution");
  await expect(page.locator("blockquote")).toHaveText("No cake.");

  await user.open(games.captioned.link.replace("#play", "#learn"));
  await expect(user.region("Explanation")).toContainText("Step 1 of 12");
  await expect(user.title()).toHaveText("Tea & café");
});
