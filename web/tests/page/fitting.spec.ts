// Small screens and large text.

import type { Locator } from "@playwright/test";
import { load } from "ninefold";
import { HARD } from "../puzzles";
import { transfer } from "./files";
import { expect, test } from "./fixture";

/** All of it is on the screen, and nothing lies over it. */
async function expectInView(locator: Locator): Promise<void> {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  const isOnTop = await locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [0.1, 0.9].every((part) =>
      element.contains(document.elementFromPoint(x + width / 2, y + height * part)),
    );
  });
  expect(isOnTop).toBe(true);
}

const SCREENS = [
  { width: 360, height: 640, text: 125 },
  { width: 360, height: 640, text: 200 },
  { width: 375, height: 553, text: 100 },
  { width: 844, height: 340, text: 100 },
  { width: 932, height: 380, text: 100 },
];

for (const { text, ...viewport } of SCREENS) {
  test(`Play fits ${viewport.width}x${viewport.height} with text at ${text}%`, async ({
    page,
    user,
  }) => {
    await page.setViewportSize(viewport);
    await user.open(`#play?puzzle=${HARD}&title=Medium+·+16×16+·+Classic`);
    await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
    const [board, keypad] = [page.getByRole("grid"), page.getByRole("group", { name: "Digits" })];
    const tabs = await page.getByRole("navigation").getByRole("link").all();
    for (const part of [...tabs, user.title(), user.button("Hint"), board, keypad])
      await expectInView(part);
    for (const tab of tabs) expect((await tab.boundingBox())?.height).toBeLessThan(text * 0.4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await user.button("Restart").scrollIntoViewIfNeeded();
    await page.keyboard.press("?");
    for (const name of ["Which technique?", "Show the step", "Do it"]) {
      await expectInView(user.button(name));
      await expectInView(user.region("Hint"));
      await expectInView(board);
      await user.button(name).click();
    }
    await expectInView(keypad);
    await user.button("New game").click();
    await expectInView(user.button("Start"));
  });
}

for (const { text, ...viewport } of SCREENS.slice(1, 4)) {
  test(`Solve and Print fit ${viewport.width}x${viewport.height} with text at ${text}%`, async ({
    page,
    user,
  }) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.setViewportSize(viewport);
    await user.open("#solve");
    await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
    const [board, keypad] = [page.getByRole("grid"), page.getByRole("group", { name: "Digits" })];
    for (const part of [page.getByLabel("Take a photo"), board, keypad]) await expectInView(part);

    // With the page scrolled to its end, a button stands in for the verdict and leads to it.
    await page.getByLabel("Puzzle text").fill(HARD.replace("2", "7"));
    await expect(user.button("Change r1c1 to 2")).toBeVisible();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expectInView(user.button("No solution"));
    await user.button("No solution").click();
    await expectInView(page.getByRole("heading", { name: "No solution" }));
    await expect(user.region("Verdict")).toBeFocused();
    expect(await width()).toBe(viewport.width);

    await transfer(page, "paste", "no puzzle");
    await expectInView(page.getByRole("alert"));
    await transfer(page, "paste", `${"1".padEnd(624, ".")}P`);
    await expect(page.getByText("More than one solution. Looking")).toBeVisible();
    await expectInView(user.button("Cancel"));

    await user.visit("Print");
    await page.getByLabel("How many").fill("1001");
    await expectInView(page.getByRole("alert"));
    await page.getByLabel("Size").selectOption("25×25");
    await page.getByLabel("How many").fill("1000");
    for (const name of ["Cancel", "Download PDF"]) await expectInView(user.button(name));
    await user.button("Cancel").press("Enter");
    await expect(user.button("Make the pages")).toBeVisible();
    await expect(page.locator("body")).not.toBeFocused();
    expect(await width()).toBe(viewport.width);
  });
}

test("a zoomed board follows the selected cell and the hint", async ({ page, user }) => {
  const engine = await load();
  const { puzzle = "" } = engine.generate({ size: 16, level: "easy", seed: 1 }).puzzles[0] ?? {};
  const { row = 0, column = 0 } = engine.hint(puzzle, { edition: 2 }).steps[0]?.placements[0] ?? {};
  const far = user.cell(row > 8 ? 1 : 16, column > 8 ? 1 : 16);
  await page.setViewportSize({ width: 375, height: 553 });
  await user.open(`#play?puzzle=${puzzle}`);
  await expectInView(page.getByRole("group", { name: "Digits" }));
  await user.cell(16, 16).click();
  await user.button("Zoom in").click();
  await expectInView(user.cell(16, 16));
  await far.click();
  for (const name of ["Hint", "Which technique?", "Show the step"]) await user.button(name).click();
  await expectInView(user.cell(row, column));
});
