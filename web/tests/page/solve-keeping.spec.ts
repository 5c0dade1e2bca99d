// Nothing that was typed or loaded in Solve is lost.

import { HARD, SMALL, TWO_SOLUTIONS } from "../puzzles";
import { crateFile, textFile, transfer } from "./files";
import { expect, test } from "./fixture";

const TYPED = "2.9".padEnd(81, ".");

test("a reload keeps what was typed, and its extra rule", async ({ page, user }) => {
  await user.open("#solve");
  await user.cell(1, 1).click();
  await page.keyboard.type("2.9");
  await page.getByLabel("Extra rule").selectOption("Windoku");
  await expect(page.getByText(/shaded/).first()).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Puzzle text")).toHaveValue(TYPED);
  await expect(page.getByLabel("Extra rule")).toHaveValue("Windoku");
  await user.expectCell(1, 3, "given 9");
});

test("a reload keeps a file, the place in it, and an edit", async ({ page, user }) => {
  await user.open("#solve");
  await transfer(page, "drop", textFile("set.txt", `${TWO_SOLUTIONS}\n${HARD}\n`));
  await user.button("Next puzzle").click();
  await user.expectCell(1, 2, "empty");
  await user.write(1, 2, "4");
  await user.expectCell(1, 2, "given 4");
  await page.reload();
  await expect(page.getByText("2 of 2")).toBeVisible();
  await expect(user.title()).toHaveText("set.txt");
  await user.expectCell(1, 2, "given 4");
});

test("Back to a link does not open it again over later edits", async ({ page, user }) => {
  await user.open(`#solve?puzzle=${SMALL}`);
  await user.write(1, 2, "2");
  await user.expectCell(1, 2, "given 2");
  await user.visit("Learn");
  await page.goBack();
  await expect(user.region("Verdict")).toContainText("One solution");
  await user.expectCell(1, 2, "given 2");
});

test("a stray paste or font changes nothing, and a puzzle can be undone", async ({
  page,
  user,
}) => {
  await user.open("#solve");
  await user.cell(1, 1).click();
  await page.keyboard.type("2.9");
  const text = page.getByLabel("Puzzle text");
  await expect(text).toHaveValue(TYPED);

  await transfer(page, "paste", "see you at eight");
  await expect(page.getByRole("alert")).toContainText("Your puzzle is unchanged");
  await transfer(page, "drop", crateFile("print/fonts/Inter-SemiBold.ttf"));
  await expect(page.getByText("The font is Inter-SemiBold.ttf")).toBeVisible();
  await user.visit("Solve");
  await expect(text).toHaveValue(TYPED);

  await transfer(page, "paste", SMALL);
  await expect(text).toHaveValue(SMALL);
  await user.button("Undo").click();
  await expect(text).toHaveValue(TYPED);
  await page.keyboard.press("ControlOrMeta+z");
  await user.expectCell(1, 3, "empty");
  for (let times = 0; times < 2; times++) await user.button("Redo").click();
  await expect(text).toHaveValue(SMALL);

  await page.reload();
  await page.getByText("Earlier puzzles").click();
  await user.button(/^2\.9/).click();
  await expect(text).toHaveValue(TYPED);
});

test("two tabs each keep their own work, and a third finds both", async ({
  page,
  context,
  user,
}) => {
  await user.open(`#solve?puzzle=${SMALL}`);
  const other = await context.newPage();
  await other.goto("./#solve");
  await other.getByRole("gridcell", { name: "Row 1, column 3:" }).press("4");
  await expect(other.getByLabel("Puzzle text")).toHaveValue("1.4....2.3.....4");
  await page.bringToFront();
  await user.write(1, 2, "2");
  await expect(page.getByLabel("Puzzle text")).toHaveValue("12.....2.3.....4");

  await other.reload();
  await expect(other.getByLabel("Puzzle text")).toHaveValue("1.4....2.3.....4");
  await other.close();
  const third = await context.newPage();
  await third.goto("./#solve");
  await expect(third.getByLabel("Puzzle text")).toHaveValue("12.....2.3.....4");
  await third.getByText("Earlier puzzles").click();
  await expect(third.getByRole("button", { name: "1.4....2.3.....4" })).toBeVisible();
});

test("damaged work and a damaged form give way to blank ones", async ({ page, user }) => {
  await page.goto("./font-licence.txt");
  await page.evaluate(() => {
    localStorage.setItem("ninefold.solve.v1", '{"source":7}');
    localStorage.setItem("ninefold.solve-recent.v1", "[");
    localStorage.setItem("ninefold.print.v1", '{"paper":"A0"}');
  });
  await user.open("#solve");
  await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(81);
  await user.visit("Print");
  await expect(page.getByLabel("Paper")).toHaveValue("A4");
});
