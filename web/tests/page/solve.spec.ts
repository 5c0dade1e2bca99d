import { gzipSync } from "node:zlib";
import { CLASHING, HARD, SMALL, TWO_SOLUTIONS } from "../puzzles";
import { textFile, transfer } from "./files";
import { expect, test } from "./fixture";

test("a puzzle pasted anywhere is checked, and a clue mends it", async ({
  page,
  context,
  user,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), TWO_SOLUTIONS);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(user.region("Verdict")).toContainText("More than one solution");
  await expect(page.locator(".backgrounds .doubt")).toHaveCount(6);
  await user.button("Add 1 clue").click();
  await expect(user.region("Verdict")).toContainText(/One solution.*Rating/);
});

test("clashing givens are named and marked, even from a link to play", async ({ user }) => {
  await user.open(`#play?puzzle=${CLASHING}`);
  await expect(user.region("Verdict")).toContainText("r1c1 and r1c2 are both 1");
  await user.expectCell(1, 2, "given 1, clashes");
});

test("a puzzle is typed into the grid", async ({ page, user }) => {
  await user.open("#solve");
  await user.cell(1, 1).click();
  await page.keyboard.type(HARD);
  await expect(page.getByLabel("Puzzle text")).toHaveValue(HARD);
  await page.getByLabel("Show the solution").check();
  await user.expectCell(3, 1, "1");
  await page.getByLabel("Size of a blank grid").selectOption("6×6");
  await user.button("New blank grid").click();
  await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(36);
  await expect(user.cell(1, 1)).toBeFocused();
});

test("a dropped file is paged through, and its faults have places", async ({ page, user }) => {
  await user.open();
  await transfer(page, "drop", textFile("two.txt", `${HARD}\n${HARD.replace("9", "?")}\n`));
  await expect(user.region("Verdict")).toContainText("One solution");
  await user.button("Next puzzle").click();
  await expect(page.getByText(/^Line 2, column 3: expected/)).toBeVisible();
});

test("a gzip file is unpacked, and a workbook is refused by name", async ({ page, user }) => {
  await user.open("#solve");
  const open = (name: string, buffer: Buffer) =>
    page.getByLabel("Open a file").setInputFiles(textFile(name, buffer));
  const packed = gzipSync(`${HARD}\n`.repeat(500_000));
  await open("many.gz", packed);
  await expect(user.region("Verdict")).toContainText("One solution");
  await expect(page.getByText("1 of the first 1000")).toBeVisible();
  await open("cut.gz", packed.subarray(0, 100));
  await expect(page.getByText("This gzip file is damaged")).toBeVisible();
  await open("sheet.xlsx", Buffer.from("PK\x03\x04\n"));
  await expect(page.getByText(/\.xlsx or \.ods; save it as CSV or paste its cells/)).toBeVisible();
});

test("an extra rule applies, and can be taken off again", async ({ page, user }) => {
  await user.open(`#solve?puzzle=${SMALL}`);
  await page.getByLabel("Extra rule").selectOption("Diagonal");
  await expect(user.region("Verdict")).toContainText("No solution");
  await page.getByLabel("Extra rule").selectOption("None");
  await expect(user.region("Verdict")).toContainText("One solution");
});

test("typing shows only what was typed, and Backspace takes it back", async ({ page, user }) => {
  await user.open("#solve");
  await user.cell(1, 1).click();
  await page.keyboard.type("2");
  await expect(user.region("Verdict")).toContainText("More than one solution");
  await expect(user.button("Cancel")).toHaveCount(0);
  await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(80);
  await expect(user.cell(1, 2)).toBeFocused();

  await page.keyboard.type(" 87");
  for (let times = 0; times < 2; times++) await page.keyboard.press("Backspace");
  await page.keyboard.type(`${HARD.slice(2, 80)}5`);
  await page.keyboard.press("Backspace");
  await expect(page.getByLabel("Puzzle text")).toHaveValue(HARD);

  await user.write(1, 3, "Backspace");
  await expect(page.getByLabel("Puzzle text")).toHaveValue(HARD.replace("9", "."));
});

test("the next puzzle starts with no extra rule and no solution shown", async ({ page, user }) => {
  await user.open("#solve");
  const [rule, solution] = [page.getByLabel("Extra rule"), page.getByLabel("Show the solution")];
  const ways = [
    () => transfer(page, "paste", HARD),
    () => page.getByLabel("Puzzle text").fill(`${SMALL}\n${HARD}`),
    () => user.button("Next puzzle").click(),
    () => page.getByLabel("Open a file").setInputFiles(textFile("one.txt", SMALL)),
    () => user.open(`#solve?puzzle=${HARD}`),
  ];
  for (const next of ways) {
    await next();
    await expect(user.region("Verdict")).toContainText("One solution");
    await expect(rule).toHaveValue("None");
    await expect(solution).not.toBeChecked();
    await solution.check();
    await rule.selectOption("Diagonal");
    await expect(user.region("Verdict")).toContainText("No solution");
  }
});

test("an extra rule can be given to a whole file, and must suit the size", async ({
  page,
  user,
}) => {
  await user.open("#solve");
  await transfer(page, "paste", `${HARD}\n${SMALL}\n`);
  await expect(page.getByText("1 of 2")).toBeVisible();
  await page.getByLabel("Extra rule").selectOption("Diagonal");
  await page.getByLabel("For all 2 puzzles").check();
  await user.button("Next puzzle").click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(user.region("Verdict")).toContainText("No solution");

  await page.getByLabel("Size of a blank grid").selectOption("6×6");
  await user.button("New blank grid").click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(page.getByLabel("Extra rule")).not.toContainText("Windoku");
});
