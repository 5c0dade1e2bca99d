// What the page of release 0.2.0 stored and exported opens whole.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import cells from "../../../compat/v0.2.0/stored/page/cells.json" with { type: "json" };
import storage from "../../../compat/v0.2.0/stored/page/storage.json" with { type: "json" };
import type { SavedGame } from "../../src/game/store";
import { textFile } from "./files";
import { type Visitor, expect, test } from "./fixture";

const EXPORT = new URL("../../../compat/v0.2.0/stored/page/export.json", import.meta.url);

async function store(page: Page, areas: ("localStorage" | "sessionStorage")[]): Promise<void> {
  await page.goto("./font-licence.txt");
  await page.evaluate(
    async ([stored, areas]) => {
      for (const area of areas) Object.assign(window[area], stored[area]);
      const opening = indexedDB.open("keyval-store");
      opening.onupgradeneeded = () => {
        const files = opening.result.createObjectStore("keyval");
        for (const [key, text] of Object.entries(stored.files))
          files.put(new TextEncoder().encode(text).buffer, key);
      };
      await new Promise((done) => (opening.onsuccess = done));
    },
    [storage, areas] as const,
  );
}

/** My games must be open, over a game that is not the first of these. */
async function expectGames(user: Visitor): Promise<void> {
  await expect(user.region("Finished games")).toContainText(/Tiny.*1 hint/);
  for (const [title, shown] of Object.entries(cells)) {
    if (await user.page.getByRole("dialog").isHidden()) await user.button("My games").click();
    await user.button(new RegExp(`^${title}`)).click();
    await expect(user.title()).toHaveText(title);
    await expect.poll(() => user.cells()).toEqual(shown.split("|"));
    if (title.startsWith("Practice"))
      await expect(user.region("Practice")).toContainText("Well spotted");
  }
  // The 6 in r1c2 had rubbed out a mark.
  await user.write(1, 2, "Backspace");
  await user.expectCell(1, 4, "marks 6 8");
  await expect(user.page.getByRole("alert")).toHaveCount(0);
}

test("the stored games, results and choices open", async ({ page, user }) => {
  await store(page, ["localStorage"]);
  await user.open();
  await expect(user.title()).toHaveText("Marks");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await user.button("New game").click();
  await expect(page.getByRole("dialog")).toContainText("Hard · Killer");
  await user.button("Close").click();
  await user.button("My games").click();
  await expectGames(user);
});

test("the exported file is imported", async ({ page, user }) => {
  await user.open();
  await user.button("My games").click();
  await page.getByLabel("Import").setInputFiles(textFile("export.json", readFileSync(EXPORT)));
  await expectGames(user);
});

test("the stored change times decide a merge", async ({ page, user }) => {
  const { games } = JSON.parse(readFileSync(EXPORT, "utf8")) as { games: SavedGame[] };
  const game = games.find(({ title }) => title === "Marks");
  const writtenAt = game?.changedAt?.entries[1] ?? 0;
  // This 4 is later than the file's 6, though the file's game was saved later still.
  expect(game?.savedAt).toBeGreaterThan(writtenAt + 1);
  await page.clock.setFixedTime(writtenAt + 1);
  await user.open(`#play?puzzle=${game?.puzzle ?? ""}`);
  await user.write(1, 2, "4");
  await user.button("My games").click();
  await page.getByLabel("Import").setInputFiles(textFile("export.json", readFileSync(EXPORT)));
  await user.expectCell(1, 4, "marks 8");
  await user.expectCell(1, 2, "4");
});

for (const area of ["localStorage", "sessionStorage"] as const) {
  test(`Solve, Learn and Print go on from ${area}`, async ({ page, user }) => {
    await store(page, [area]);
    await user.open("#solve");
    await expect(user.title()).toHaveText("two.txt");
    await expect(page.getByText("2 of 2")).toBeVisible();
    await user.expectCell(1, 2, "given 2");

    await user.visit("Learn");
    await expect(user.title()).toHaveText("Lesson");
    await expect(user.region("Explanation")).toContainText("Step 3 of");
    await expect(page.getByLabel("Learn a technique")).toHaveValue("x-wing");

    await user.visit("Print");
    await expect(page.getByLabel("Book", { exact: true })).toBeChecked();
    await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Sunday");
    for (const [label, choice] of Object.entries({ Paper: "A5", Language: "French" }))
      await expect(page.getByLabel(label).locator(":checked")).toContainText(choice);
  });
}

test("Solve's earlier puzzles open with their edits", async ({ page, user }) => {
  await store(page, ["localStorage"]);
  await user.open("#solve");
  await page.getByText("Earlier puzzles").click();
  await user.button(/^Draft/).click();
  await expect(user.title()).toHaveText("Draft by Ninefold");
  await user.expectCell(1, 2, "given 6");
  await expect(page.getByLabel("Extra rule").locator(":checked")).toHaveText("Diagonal");
});
