// Where the views meet: one puzzle that arrives twice, full storage, and links on a bad connection.

import type { Page } from "@playwright/test";
import examples from "../../src/learn/examples.json" with { type: "json" };
import { HARD, SMALL, SMALL_SOLUTION } from "../puzzles";
import { picture, transfer } from "./files";
import { Visitor, expect, test } from "./fixture";

/** Answers the next question, and returns its text. */
async function answer(page: Page, how: "accept" | "dismiss", ask: () => Promise<void>) {
  const answered = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog[how]();
    return dialog.message();
  });
  await ask();
  return answered;
}

test("a picture's position replaces later work only if the player agrees", async ({
  page,
  user,
}) => {
  await user.open("#solve");
  await transfer(page, "paste", picture("app.png"));
  await user.button("Play it").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await user.write(1, 9, "6");

  for (const [how, content] of [
    ["dismiss", "6, clashes"],
    ["accept", "empty"],
  ] as const) {
    await user.visit("Solve");
    const question = await answer(page, how, () => user.button("Play it").click());
    expect(question).toContain("unfinished game");
    await expect(user.button("Cancel")).toBeHidden();
    await user.expectCell(1, 9, content);
    await user.expectCell(1, 4, "3");
  }
});

test("a puzzle that serves two techniques takes the new one's name, in every tab", async ({
  page,
  context,
  user,
}) => {
  expect(examples["cage-remainder"][0]?.puzzle).toBe(examples["cage-combination"][0]?.puzzle);
  // Each tab then starts at a technique's first example.
  await context.addInitScript(() => {
    const { random } = Math;
    Math.random = () => random() / 1000;
  });
  await user.practise("Cage Remainder");
  const other = new Visitor(await context.newPage());
  await other.practise("Cage Combination");
  await expect(other.title()).toHaveText("Practice · Cage Combination");
  await expect(user.title()).toHaveText("Practice · Cage Combination");
  await expect(user.region("Practice")).toContainText("Find the next step: Cage Combination");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with full storage, games last for the visit and are saved once there is room", async ({
  page,
  user,
}) => {
  await page.goto("./font-licence.txt");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await user.open(`#play?puzzle=${HARD}&title=Long`);
  await expect(page.getByRole("alert")).toContainText("not saving");
  await user.write(1, 2, "6");
  await user.open(`#play?puzzle=${SMALL}&title=Tiny`);
  await expect(user.title()).toHaveText("Tiny");
  await user.solve(SMALL, SMALL_SOLUTION);
  await page.evaluate(() => localStorage.clear());
  await user.button("My games").click();
  await expect(user.region("Finished games")).toContainText("Tiny");
  await user.button(/^Long/).click();
  await user.expectCell(1, 2, "6");
  await page.reload();
  await user.button("My games").click();
  await expect(user.region("Finished games")).toContainText("Tiny");
});

for (const view of ["play", "learn"]) {
  test(`a link to ${view} that failed to load opens after a reload`, async ({
    page,
    context,
    user,
  }) => {
    await context.route("**/*.wasm", (route) => route.abort());
    await page.goto(`./#${view}?puzzle=${SMALL}&title=Sent`);
    await expect(page.getByRole("alert").first()).toContainText("reload the page");
    await context.unrouteAll();
    await page.reload();
    await expect(user.title()).toHaveText("Sent");
    await expect(page).toHaveURL(new RegExp(`#${view}$`));
  });
}

test("Back from a link that could not be played stays in Play", async ({ page, user }) => {
  await user.open(`#play?puzzle=${"11".padEnd(81, ".")}`);
  await expect(user.region("Verdict")).toContainText("No solution");
  await page.goBack();
  await expect(user.title()).toContainText("Daily");
});

test("practice that is slow to come does not take the learner out of another view", async ({
  page,
  context,
  user,
}) => {
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route(/engine[^/]*\.wasm$/, (route) => released.then(() => route.continue()));
  await page.goto("./#learn");
  await user.button("Practise it").click();
  await user.visit("Solve");
  release();
  await page.waitForFunction(() =>
    sessionStorage.getItem("ninefold.playing.v1")?.includes("Practice"),
  );
  await expect(user.title()).toHaveText("Solve a puzzle");
});

test("Cancel in a dialog leaves the keyboard there", async ({ page, context, user }) => {
  await context.route(/engine[^/]*\.wasm$/, () => undefined);
  await user.open(`#play?puzzle=${HARD}`);
  await user.button("New game").click();
  await user.button("Start").click();
  await user.button("Cancel").press("Enter");
  await expect(user.button("Cancel")).toBeHidden();
  await page.keyboard.press("6");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await user.expectCell(1, 2, "empty");
});

test("having the game explained counts as a hint", async ({ user }) => {
  await user.open(`#play?puzzle=${SMALL}`);
  await user.button("Explain").click();
  await user.visit("Play");
  await user.solve(SMALL, SMALL_SOLUTION);
  await expect(user.region("Finish")).toContainText("with 1 hint");
});
