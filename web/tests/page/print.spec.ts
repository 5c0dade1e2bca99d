import { readFileSync } from "node:fs";
import { HARD } from "../puzzles";
import { expect, test } from "./fixture";

test("a sheet and a book are downloaded, and only then the printer", async ({
  page,
  context,
  user,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  const hasPrinter = () => requests.some((url) => /print[^/]*\.wasm$/.test(url));
  const downloadedPages = async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      user.button("Download PDF").click(),
    ]);
    const pdf = readFileSync(await download.path(), "latin1");
    expect(pdf).toMatch(/^%PDF-[^]*%%EOF\s*$/);
    return pdf.match(/\/Type\s*\/Page\b/g)?.length;
  };

  await user.open(`#play?puzzle=${HARD}`);
  await user.button("Print").click();
  await page.getByLabel("Answers").uncheck();
  expect(hasPrinter()).toBe(false);
  expect(await downloadedPages()).toBe(1);
  expect(hasPrinter()).toBe(true);

  for (const label of ["New", "Book"]) await page.getByLabel(label).check();
  await page.getByLabel("How many").fill("6");
  await page.getByLabel("Level").selectOption("Mixed");
  expect(await downloadedPages()).toBeGreaterThan(6);
  await expect(page.getByText("with 6 puzzles")).toBeVisible();

  await page.getByLabel("Title").fill("数独");
  await user.button("Download PDF").click();
  await expect(page.getByRole("alert")).toContainText("cannot show");
});
