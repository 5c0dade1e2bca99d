// What users have stored must go on opening. Add samples here; never change the old ones.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { HARD, SMALL, document } from "../puzzles";
import { expect, test } from "./fixture";
import sample from "./saved-game-1.json" with { type: "json" };

const KEY = "ninefold.game.1......2.3.....4";

async function store(page: Page, text: string): Promise<void> {
  await page.goto("./font-licence.txt");
  await page.evaluate((item) => localStorage.setItem(...item), [KEY, text] as [string, string]);
}

const storedTexts = (page: Page) => page.evaluate(() => Object.values<unknown>(localStorage));

test("a game survives a reload, and follows another tab", async ({ page, context, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.write(1, 2, "6");
  await user.write(1, 4, "Shift+Digit8");
  await page.reload();
  await user.expectCell(1, 2, "6");
  await user.expectCell(1, 4, "marks 8");

  const other = await context.newPage();
  await other.goto("./");
  await other.getByRole("gridcell", { name: "Row 3, column 1:" }).click();
  await other.keyboard.press("1");
  await user.expectCell(3, 1, "1");
});

test("a game stored as version 1 opens", async ({ page, user }) => {
  await store(page, JSON.stringify(sample));
  await user.open();
  await expect(user.title()).toHaveText("Kept");
  await expect(page.getByRole("timer")).toContainText("1:0");
  await user.expectCell(1, 2, "2");
  await user.expectCell(1, 3, "marks 3 4");
  await page.getByLabel("Automatic pencil marks").check();
  await user.expectCell(1, 3, "marks 4");
});

test("a link of the first release opens", async ({ user }) => {
  await user.open("#play?puzzle=1......2.3.....4&title=Tea+%26+cake&author=Ann");
  await expect(user.title()).toHaveText("Tea & cake by Ann");
  await user.expectCell(2, 4, "given 2");
});

test("a link that was cut short says so", async ({ page, user }) => {
  await user.open("#play?puzzle=");
  await expect(page.getByText("This link holds no puzzle.")).toBeVisible();
  await user.open(`#play?puzzle=${HARD.slice(0, 70)}`);
  await expect(page.getByText(/^Line 1, column \d+: /)).toBeVisible();
});

const DAMAGED = {
  "cut short": JSON.stringify(sample).slice(0, 50),
  "of another grid": JSON.stringify({ ...sample, position: { ...sample.position, entries: [9] } }),
};

for (const [fault, text] of Object.entries(DAMAGED)) {
  test(`a stored game that is ${fault} is set aside`, async ({ page, user }) => {
    await store(page, text);
    await page.evaluate(
      (key) => localStorage.setItem(key, "older"),
      KEY.replace("game", "damaged"),
    );
    await user.open();
    await expect(page.getByRole("alert")).toContainText("damaged");
    expect(await storedTexts(page)).toEqual(expect.arrayContaining([text, "older"]));
  });
}

test("a later release's game is left alone", async ({ page, user }) => {
  await store(page, '{"version":2}');
  await user.open(`#play?puzzle=${SMALL}`);
  await user.write(1, 2, "2");
  await user.expectCell(1, 2, "2");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":2}');
  await user.write(1, 2, "Backspace");
  await user.open(`#play?puzzle=${HARD}`);
  await user.expectCell(1, 3, "given 9");
  expect(await storedTexts(page)).toContain('{"version":2}');
});

test("the page plays on where storage is forbidden", async ({ page, user }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await user.open(`#play?puzzle=${SMALL}`);
  await expect(page.getByRole("alert")).toContainText("not saving");
  await user.write(1, 2, "2");
  await user.expectCell(1, 2, "2");
  await user.button("My games").click();
  const [file] = await Promise.all([page.waitForEvent("download"), user.button("Export").click()]);
  expect(await readFile(await file.path(), "utf8")).toContain('"entries":[0,2,0,');
});

test("a pasted title and rules stay text, also through a link", async ({ page, user }) => {
  const [title, ruleset] = ["<img src=x onerror=alert(1)>", "<b>Bold</b> & more"];
  await user.open("#solve");
  await page.getByLabel("Puzzle text").fill(document({ title, ruleset }));
  await user.button("Share").click();
  await page.goto(await page.getByLabel("Link").inputValue());
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(user.title()).toHaveText(title);
  await expect(page.locator("blockquote")).toHaveText(ruleset);
  await expect(page.locator("main :is(img, b)")).toHaveCount(0);
});
