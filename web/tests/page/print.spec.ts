import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { HARD, SIXTEEN, TWO_SOLUTIONS, document } from "../puzzles";
import { digitsDrawn } from "./canvas";
import { crateFile, transfer } from "./files";
import { expect, test } from "./fixture";

/** Downloads the PDF, and gives the text of each of its pages. */
async function downloadedPages(page: Page): Promise<string[]> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download PDF" }).click(),
  ]);
  const data = new Uint8Array(readFileSync(await download.path()));
  const pdf = await getDocument({ data }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(items.map((item) => ("str" in item ? item.str : "")).join(""));
  }
  await pdf.destroy();
  return pages;
}

async function previewedDigits(page: Page, number: number): Promise<string> {
  const canvas = page.getByRole("img", { name: `Page ${number}` }).locator("canvas");
  return (await digitsDrawn(canvas)).replaceAll(".", "");
}

const unspaced = (text = "") => text.replaceAll(" ", "");

/** Types over the number. In Firefox, `fill` would add to it. */
async function askFor(page: Page, count: number): Promise<void> {
  await page.getByLabel("How many").press("ControlOrMeta+a");
  await page.keyboard.type(String(count));
}

test("a sheet and a book are downloaded, and the printer only in Print", async ({
  page,
  context,
  user,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  const large = () => requests.filter((url) => /print[^/]*\.wasm$|pdf\.worker/.test(url));

  await user.open(`#play?puzzle=${HARD}`);
  expect(large()).toEqual([]);
  await user.button("Print").click();
  await page.getByLabel("Answers").uncheck();
  expect((await downloadedPages(page)).map(unspaced)).toEqual([
    expect.stringContaining(HARD.replaceAll(".", "")),
  ]);
  expect(large()).not.toEqual([]);

  for (const label of ["New", "Book"]) await page.getByLabel(label, { exact: true }).check();
  await askFor(page, 6);
  await page.getByLabel("Level").selectOption("Mixed");
  expect((await downloadedPages(page)).join()).toMatch(/Easy.*Medium.*Hard.*Expert/);
  await expect(page.getByText("with 6 puzzles")).toBeVisible();
  await page.getByLabel("Go to page").fill("9");
  await expect(page.getByRole("img", { name: "Page 9" })).toBeVisible();

  await page.getByLabel("Title", { exact: true }).fill("数独");
  await expect(page.getByRole("alert")).toContainText("cannot show");
});

test("the preview shows the pages that are downloaded, also on a phone", async ({ page, user }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("./#print");
  await page.getByLabel("Puzzles on a page").selectOption("1");
  await expect(user.region("Preview")).toContainText("1 of 5");
  await user.button("Next page").click();
  const shown = await previewedDigits(page, 2);
  expect(unspaced((await downloadedPages(page))[1])).toContain(shown);

  await page.reload();
  await user.button("Next page").click();
  expect(await previewedDigits(page, 2)).toBe(shown);
  await user.button("Other puzzles").click();
  expect(unspaced((await downloadedPages(page))[1])).not.toContain(shown);
});

test("a class gets letters, a name line and German, and a reload keeps them", async ({ page }) => {
  await page.goto("./#print");
  await page.getByLabel("Size").selectOption("4×4");
  await expect(page.getByLabel("Level")).toHaveText("Beginner");
  await askFor(page, 12);
  await page.getByLabel("Puzzles on a page").selectOption("12");
  await page.getByText("For a class").click();
  await page.getByLabel("My own").check();
  await page.getByLabel("One symbol for each digit").fill("WXYZ");
  await page.getByLabel("Lines for a name").check();
  await page.getByText("Language and font").click();
  await page.getByLabel("Language").selectOption("German");

  await page.reload();
  await expect(page.getByLabel("One symbol for each digit")).toBeVisible();
  const [sheet, ...answers] = await downloadedPages(page);
  expect(sheet).toMatch(/Name.*Datum/);
  expect(unspaced(sheet).match(/[WXYZ]{4,}/g)).toHaveLength(12);
  expect(answers).toHaveLength(1);
});

test("a language says that it needs a font, and a dropped font is kept", async ({ page, user }) => {
  await page.goto("./#print");
  await page.getByText("Language and font").click();
  await page.getByLabel("Language").selectOption("Korean");
  await expect(page.getByRole("alert")).toContainText("Korean needs a font of your own");
  await transfer(page, "drop", crateFile("print/fonts/Inter-SemiBold.ttf"));
  await expect(page.getByRole("alert")).toContainText("cannot show");

  await page.getByLabel("Language").selectOption("English");
  await page.getByLabel("Choose a font").setInputFiles(crateFile("print/fonts/OFL.txt"));
  await expect(page.getByRole("alert")).toContainText("Cannot use the font");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Cannot use the font");
  await user.button("Usual font").click();
  await expect(page.getByRole("img", { name: "Page 1" })).toBeVisible();
});

test("a puzzle from Solve keeps its title, and a draft can be printed", async ({ page, user }) => {
  await user.open("#solve");
  await transfer(page, "paste", document({ title: "Tea time" }));
  await user.button("Print").click();
  expect((await downloadedPages(page))[0]).toContain("Tea time");

  await transfer(page, "paste", TWO_SOLUTIONS);
  await expect(user.region("Verdict")).toContainText("More than one solution");
  await user.visit("Print");
  await expect(page.getByRole("alert")).toContainText("solution");
  await page.getByLabel("Allow drafts").check();
  expect(await downloadedPages(page)).toEqual([expect.stringContaining("Draft")]);
});

test("a game is printed with its caption, and the letters of its board", async ({ page, user }) => {
  await user.open(`#play?puzzle=${SIXTEEN}&title=Sent&author=Ann`);
  await user.button("Print").click();
  const [sheet] = await downloadedPages(page);
  expect(sheet).toMatch(/Sent.*Ann/);
  expect(unspaced(sheet)).toContain(SIXTEEN.replaceAll(".", ""));
});

test("each puzzle of a file keeps its title", async ({ page, user }) => {
  await user.open("#solve");
  await transfer(
    page,
    "paste",
    ["Tea", "Cake"].map((title) => JSON.stringify({ puzzle: HARD, title })).join("\n"),
  );
  await user.button("Print").click();
  expect((await downloadedPages(page))[0]).toMatch(/Tea.*Cake/);
});
