import { HARD, TWO_SOLUTIONS } from "../puzzles";
import { expect, test } from "./fixture";

const link = (puzzle: string) => `#solve?puzzle=${encodeURIComponent(puzzle)}`;

test("a typo is found and mended, and the focus stays by the verdict", async ({ page, user }) => {
  await user.open(link(HARD.replace("94......6", "94......1")));
  await expect(user.region("Verdict")).toContainText("Is r3c7, shaded yellow, a typo?");
  await expect(page.locator(".backgrounds .doubt")).toHaveCount(1);
  await user.button("Change r3c7 to 6").press("Enter");
  await expect(page.getByLabel("Puzzle text")).toHaveValue(HARD);
  await expect(user.region("Verdict")).toContainText("One solution");
  await expect(user.region("Verdict")).toBeFocused();
});

test("a draft shows the digits that are possible", async ({ page, user }) => {
  await user.open(link(TWO_SOLUTIONS));
  await page.getByLabel("Show the possible digits").check();
  // Row 2 lacks 1, 4 and 6, and column 7 already has a 1.
  await user.expectCell(2, 7, "marks 4 6");
  await expect(page.getByRole("gridcell", { name: /marks \d \d$/ })).toHaveCount(6);
});

test("spare clues are shown, and taken out", async ({ page, user }) => {
  await user.open(link("12.....2.3.....4"));
  await page.getByLabel("Show spare clues").check();
  await expect(user.region("Verdict")).toContainText("2 spare givens");
  await expect(page.locator(".backgrounds .doubt")).toHaveCount(2);
  await user.button("Remove givens until none is spare").click();
  await expect(user.region("Verdict")).toContainText("No clue is spare");
  await expect(page.getByRole("gridcell", { name: "given" })).toHaveCount(4);
});

test("rules that clash are named and shaded", async ({ page, user }) => {
  const killercage = [
    { cells: ["R1C1", "R1C2"], value: "3" },
    { cells: ["R1C3", "R1C4"], value: "4" },
    { cells: ["R4C1", "R4C2"], value: "5" },
  ];
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  await user.open(link(JSON.stringify({ size: 4, grid, killercage })));
  await expect(user.region("Verdict").getByRole("listitem")).toHaveText([
    "The cage of 3 at r1c1 r1c2",
    "The cage of 4 at r1c3 r1c4",
  ]);
  await expect(page.locator(".backgrounds .fault")).toHaveCount(4);
});

test("a large grid's fault is told in the board's symbols", async ({ user }) => {
  await user.open(link("CC1".padEnd(255, ".") + "G"));
  await expect(user.region("Verdict")).toContainText("r1c1 and r1c2 are both C.");
});

test("the verdict comes before a slow diagnosis, which can be cancelled", async ({
  page,
  user,
}) => {
  await user.open(link("1".padEnd(624, ".") + "P"));
  await expect(page.getByText("More than one solution. Looking for clues")).toBeVisible();
  await expect(user.region("Verdict")).toContainText("More than one solution");
  await user.button("Cancel").press("Enter");
  await expect(user.button("Go on checking")).toBeVisible();
  await expect(page.locator("body")).not.toBeFocused();
});
