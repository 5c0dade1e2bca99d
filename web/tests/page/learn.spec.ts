import type { Page } from "@playwright/test";
import { HARD, SAMURAI, SIXTEEN } from "../puzzles";
import { expect, test } from "./fixture";

test("a chain is drawn, and stepped through both ways", async ({ page, user }) => {
  await user.open(`#learn?puzzle=${HARD}`);
  await user
    .button(/XY-Chain/)
    .first()
    .click();
  const chain = await user.region("Explanation").locator("code").innerText();
  await expect(page.locator(".figures .link.strong")).toHaveCount(chain.split(" - ").length);
  await expect(page.locator(".figures .link.weak")).toHaveCount(chain.split(" - ").length - 1);
  await expect(page.locator(".figures .chip.remove").first()).toBeVisible();
  await user.button("Next step").click();
  await expect(user.region("Explanation")).not.toContainText(chain);
  await page.keyboard.press("ArrowLeft");
  await expect(user.region("Explanation")).toContainText(chain);
  await page.getByRole("slider").press("End");
  await expect(user.region("Explanation")).toContainText("Solved");
  await expect(page.getByRole("gridcell", { name: /empty|marks/ })).toHaveCount(0);
});

test("the lesson and its step last over a reload, and over Back", async ({ page, user }) => {
  await user.open(`#learn?puzzle=${HARD}&title=Kept`);
  await page.getByRole("slider").fill("9");
  await page.reload();
  await expect(user.region("Explanation")).toContainText("Step 10 of");
  await user.visit("Print");
  await page.goBack();
  await expect(user.region("Explanation")).toContainText("Step 10 of");
  await expect(user.title()).toHaveText("Kept");

  await user.showExample("Swordfish");
  await user.button("Show an example").click();
  await expect(user.region("Explanation")).toBeFocused();
  await user.button("Next step").click();
  const text = await user.region("Explanation").innerText();
  await page.reload();
  await expect(user.region("Explanation")).toHaveText(text, { useInnerText: true });
  await expect(user.title()).toHaveText("Example · Swordfish");
  await expect(page.getByLabel("Learn a technique")).toHaveValue("swordfish");
});

test("the rarest techniques have an example", async ({ user }) => {
  for (const title of ["Aligned Pair Exclusion", "Unique Loop Type 3", "Law of Leftovers"]) {
    await user.showExample(title);
    await expect(user.region("Explanation").getByRole("heading")).toHaveText(title);
  }
});

/** How far each number beside the board is from the middle of its row or column, in pixels. */
function numbersAstray(page: Page): Promise<number[]> {
  return page.locator(".board").evaluate((board) => {
    const rows = [...board.querySelectorAll("[role=row]")];
    const astray = (kind: string, lines: Element[], axis: "x" | "y", length: "width" | "height") =>
      [...board.querySelectorAll(`.of-${kind} span`)].map((number) => {
        const [one, other] = [number, lines[Number(number.textContent) - 1]].map((it) => {
          const box = it?.getBoundingClientRect();
          return box ? box[axis] + box[length] / 2 : NaN;
        });
        return Math.abs((one ?? NaN) - (other ?? NaN));
      });
    const columns = [...(rows[0]?.children ?? [])];
    return [...astray("rows", rows, "y", "height"), ...astray("columns", columns, "x", "width")];
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  for (const [side, puzzle] of [
    [9, HARD],
    [16, SIXTEEN],
    [21, SAMURAI],
  ] as const) {
    test(`all ${side} rows and columns are numbered, in little room`, async ({ page, user }) => {
      await user.open(`#learn?puzzle=${puzzle}`);
      const astray = await numbersAstray(page);
      expect(astray).toHaveLength(2 * side);
      expect(Math.max(...astray)).toBeLessThan(1.5);
      expect((await page.getByRole("grid").boundingBox())?.width).toBeGreaterThan(320);
    });
  }
});

test("words name a digit as the 16x16 board shows it", async ({ page, user }) => {
  await user.open(`#learn?puzzle=${SIXTEEN}`);
  const card = user.region("Explanation");
  const said: string[] = [];
  const read = async () => said.push(await card.locator(".statement").innerText());
  for (let step = 0; step < 10; step++) {
    await read();
    await user.button("Next step").click();
  }
  await user
    .button(/Chain|Wing|Kite|Skyscraper/)
    .first()
    .click();
  await user.button("Follow the chain").click();
  while (await user.button("Next link").isVisible()) {
    await read();
    await page.keyboard.press("Enter");
  }
  const digits = said.join(" ").replace(/r\d+c\d+|(row|column|box) \d+/g, "");
  expect(digits).toMatch(/\b[A-G]\b/);
  expect(digits).not.toMatch(/\d\d/);
});

for (const [width, height, textSize] of [
  [360, 640, 200],
  [844, 340, 100],
  [375, 553, 100],
] as const) {
  test(`at ${width}x${height} with text at ${textSize}%, words and drawing are seen together`, async ({
    page,
    user,
  }) => {
    await page.setViewportSize({ width, height });
    await user.open("#learn");
    await page
      .locator("html")
      .evaluate((root, size) => (root.style.fontSize = `${size}%`), textSize);
    await user.showExample("Alternating Inference Chain");
    const words = user.region("Explanation").locator(".statement");
    const expectBoth = async (ratio: number) => {
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
      await expect(words).toBeInViewport({ ratio });
      const [board, text] = await Promise.all([
        page.getByRole("grid").boundingBox(),
        words.boundingBox(),
      ]);
      if (!board || !text) throw new Error("one of them is not shown");
      expect(text.y >= board.y + board.height || text.x >= board.x + board.width).toBe(true);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    };
    await expectBoth(0.25);
    await user.button("Follow the chain").click();
    for (let link = 0; link < 3; link++) {
      await page.keyboard.press("Enter");
      await expectBoth(0.99);
      await expect(user.button("Next link")).toBeFocused();
    }
    // The next step has no chain, and so no button to follow it with.
    await page.keyboard.press("ArrowRight");
    await expect(user.region("Explanation")).toBeFocused();
    await expectBoth(0.5);
  });
}
