import { readFileSync } from "node:fs";
import { digitsDrawn } from "./canvas";
import { picture, textFile, transfer } from "./files";
import { expect, test } from "./fixture";

const beside = (name: string) => textFile(name, readFileSync(new URL(name, import.meta.url)));

/** `app.png` of the picture reader's tests, with other digits blended into r1c4 and r7c8. */
const SMUDGED = beside("smudged.webp");

test("a screenshot is pasted, its doubts are settled, and it leads to a hint", async ({
  page,
  user,
}) => {
  await user.open();
  await transfer(page, "paste", SMUDGED);
  const review = user.region("Picture");
  await expect(review).toContainText("Is r1c4 a 3?");
  await expect(review.getByRole("img", { name: "r1c4 in the picture" })).toBeVisible();
  await user.button("Yes").click();
  await expect(review).toContainText("Is r7c8 a 9?");
  await page.keyboard.press("3");
  await expect(review).toContainText("Is r7c8 a 3?");
  await page.keyboard.press("9");
  await expect(review).toContainText("Is r7c8 a 9?");
  await user.button("Yes").press("Enter");
  await expect(review).toContainText("No cell is in doubt");
  await expect(review).toBeFocused();

  await user.cell(2, 1).click();
  await review.getByLabel("Given").click();
  await user.expectCell(2, 1, "given 4");
  await user.cell(1, 9).click();
  await review.getByLabel("Marks").click();
  await page.keyboard.type("69");
  await user.expectCell(1, 9, "marks 6 9");
  await user.write(1, 5, "9");
  await user.expectCell(1, 5, "marks 3 6 8");

  await page.reload();
  await expect(review).toContainText("No cell is in doubt");
  await user.button("Get a hint").click();
  await expect(user.region("Hint")).toBeVisible();
  await user.expectCell(1, 4, "3");
  await user.expectCell(2, 1, "given 4");
  await user.expectCell(1, 5, "marks 3 6 8");
});

test("where a highlight hides a digit's ink, the player says whose it is", async ({
  page,
  user,
}) => {
  await user.open();
  // `app.png` again, with r1c4 in white on red.
  await transfer(page, "paste", beside("highlighted.webp"));
  const review = user.region("Picture");
  await expect(review).toContainText("Is r1c4 a 3 that was given?");
  await review.getByLabel("My digit").click();
  await expect(review).toContainText("a 3 that you wrote");
  await user.expectCell(1, 4, "3");
});

test("a photo is straightened, whichever way its EXIF data turns it", async ({ page, user }) => {
  const photo = picture("photograph.jpg");
  // An APP1 segment whose one tag says to turn the picture by a quarter.
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const parts = [photo.buffer.subarray(0, 2), Buffer.from(exif, "hex"), photo.buffer.subarray(2)];
  await user.open("#solve");
  const input = page.getByLabel("Take a photo");
  await expect(input).toHaveAttribute("capture", "environment");
  await input.setInputFiles({ ...photo, buffer: Buffer.concat(parts) });
  await expect(user.region("Verdict")).toContainText("One solution");
  expect(await digitsDrawn(page.getByRole("img", { name: "The grid in the picture" }))).toBe(
    "6.8....9.472.6913819.4.....23.67.5....61.5923..1.9......5.2.76.8.....2.19.4716...",
  );
});

test("each grid of a page is a puzzle", async ({ page, user }) => {
  await user.open("#solve");
  await transfer(page, "drop", picture("page.png"));
  await user.expectCell(1, 3, "given 2");
  await user.button("Previous puzzle").click();
  await expect(page.getByText("4 of 4")).toBeVisible();
  await user.expectCell(1, 3, "given 9");
});

test("a picture that cannot be read says why", async ({ page, user }) => {
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");
  await user.open("#solve");
  const blank = await page.evaluate(() => document.createElement("canvas").toDataURL());
  const noGrid = textFile("blank.png", Buffer.from(blank.replace(/^.*,/, ""), "base64"));
  const cases = [
    [picture("killer.png"), "The grid has cages"],
    [noGrid, "Found no Sudoku grid in the picture"],
    [textFile("IMG_1.HEIC", heic), /HEIC.*JPEG/],
  ] as const;
  for (const [file, message] of cases) {
    await page.getByLabel("Open a file").setInputFiles(file);
    await expect(user.region("Verdict")).toContainText(message);
  }
});
