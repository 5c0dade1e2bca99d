import type { Page } from "@playwright/test";
import examples from "../../src/learn/examples.json" with { type: "json" };
import { HARD } from "../puzzles";
import { measureArrows } from "./drawing";
import { expect, test } from "./fixture";

const onBoard = (page: Page, selector: string) => page.locator(`.figures ${selector}`);

async function expectClearArrows(page: Page, name: string): Promise<number> {
  const { count, longestTouch, shortest, ...faults } = await measureArrows(page);
  expect.soft(faults, name).toEqual({ clipped: 0, throughChips: 0, overDigits: 0 });
  // A cell is 64 wide.
  expect.soft(longestTouch, name).toBeLessThan(20);
  expect.soft(shortest, name).toBeGreaterThan(10);
  return count;
}

test("a chain has a start, true and false ends, a key, and a sentence for each link", async ({
  page,
  user,
}) => {
  await user.showExample("XY-Chain");
  const card = user.region("Explanation");
  await expect(card.getByRole("list", { name: "Key" }).getByRole("listitem")).toHaveText([
    "Start",
    "True",
    "False",
    "Rub out",
    "Strong link",
    "Weak link",
  ]);
  await expect(onBoard(page, ".is-false:has(.start) + text")).toHaveText("5");
  await expect(onBoard(page, ".is-true circle.shape")).toHaveCount(4);
  await expect(onBoard(page, ".is-false rect.shape")).toHaveCount(4);
  await expect(onBoard(page, ".strong .line").first()).toHaveCSS("stroke-dasharray", "none");
  await expect(onBoard(page, ".weak .line").first()).not.toHaveCSS("stroke-dasharray", "none");

  await user.button("Follow the chain").click();
  const sentences = [
    "Suppose that r1c4 is not 5.",
    "r1c4 is not 5, so r1c4 is 3: that is its only other candidate.",
    "r1c4 is 3, so r5c4 is not 3: they share column 4.",
  ];
  for (const [links, sentence] of sentences.entries()) {
    await expect(card).toContainText(sentence);
    await expect(onBoard(page, ".link")).toHaveCount(links);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(card).toContainText("3 of 8");
  for (let left = 6; left > 0; left--) await page.keyboard.press("Enter");
  await expect(card).toContainText("Either way, r6c4 cannot be 5.");
  await expect(user.button("Follow the chain")).toBeFocused();
});

test("a hint's chain is followed in the same way", async ({ page, user }) => {
  await user.practise("XY-Chain");
  for (const name of ["Hint", "Which technique?", "Show the step", "Follow the chain", "Next link"])
    await user.button(name).click();
  await expect(user.region("Hint")).toContainText("that is its only other candidate");
  await expect(onBoard(page, ".link")).toHaveCount(1);
  await expect(onBoard(page, ".start")).toHaveCount(1);
});

test("each case of a forcing chain is drawn by itself", async ({ page, user }) => {
  await user.showExample("Cell Forcing Chains");
  await expect(onBoard(page, ".start")).toHaveCount(3);
  await user.button("Case 2").click();
  await expect(user.region("Explanation")).toContainText(/Suppose that r\dc\d is \d/);
  await expect(onBoard(page, ".is-true")).toHaveCount(1);
  await user.button("Next link").click();
  await expect(onBoard(page, ".link")).toHaveCount(1);
  await expect(onBoard(page, ".is-false")).toHaveCount(1);
});

test("a step through a variant outlines its clue", async ({ page, user }) => {
  await user.showExample("Cage Combination");
  const [, row = 0, column = 0] =
    /cage at r(\d)c(\d)/.exec(await user.region("Explanation").innerText()) ?? [];
  const cell = await user.cell(Number(row), Number(column)).boundingBox();
  const outline = await onBoard(page, ".clue").boundingBox();
  // A cage is named after its first cell in reading order.
  expect(Math.abs((outline?.y ?? NaN) - (cell?.y ?? NaN))).toBeLessThan(5);
  expect(outline?.x).toBeLessThan((cell?.x ?? NaN) + 5);
  expect((outline?.x ?? NaN) + (outline?.width ?? NaN)).toBeGreaterThan((cell?.x ?? NaN) + 30);
});

const CHAINS =
  /chain|aic|als-|loop$|wing$|blossom|medusa|colouring|nishio|kite|scraper|remote|empty/;

test("in the examples, arrows keep clear of each other, of digits and of the edge", async ({
  page,
  user,
}) => {
  let arrows = 0;
  for (const name of Object.keys(examples).filter(
    (it) => CHAINS.test(it) && !it.includes("x-wing"),
  )) {
    await user.showExample(name);
    arrows += await expectClearArrows(page, name);
    const cases = await page.getByRole("button", { name: /^Case/ }).all();
    // The end of each case has the most arrows.
    for (const button of cases) {
      await button.click();
      await user.button("Previous link").click();
      arrows += await expectClearArrows(page, `${name}, in a case`);
    }
  }
  expect(arrows).toBeGreaterThan(200);
});

test("so they do all along a hard path", async ({ page, user }) => {
  await user.open(`#learn?puzzle=${examples["dynamic-forcing-chain"][0]?.puzzle ?? HARD}`);
  let arrows = 0;
  const steps = page.getByRole("group", { name: "Key steps" }).getByRole("button");
  for (const step of await steps.all()) {
    await step.click();
    arrows += await expectClearArrows(page, await step.innerText());
  }
  expect(arrows).toBeGreaterThan(100);
});
