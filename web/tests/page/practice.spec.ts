import type { Page } from "@playwright/test";
import type { Candidate } from "ninefold";
import games from "../../../compat/v0.1.0/stored/page.json" with { type: "json" };
import { loadForPage } from "../../../crates/wasm/dist/page.js";
import { type Visitor, expect, test } from "./fixture";

const engine = await loadForPage();

/** The candidates on a 9x9 board, as a screen reader hears them, and which of them are true. */
async function readBoard(page: Page) {
  const names = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => it.ariaLabel?.split(": ")[1] ?? ""));
  const puzzle = names.map((name) => /^(?:given )?(\d)/.exec(name)?.[1] ?? ".").join("");
  const outcome = engine.solve(puzzle);
  if (outcome.status !== "unique") throw new Error(`${puzzle} cannot be played`);
  const candidates = names.flatMap((name, at) =>
    (/^marks (.*)/.exec(name)?.[1]?.split(" ") ?? []).map((digit) => ({
      row: Math.floor(at / 9) + 1,
      column: (at % 9) + 1,
      digit: Number(digit),
      isTrue: outcome.solution[at] === digit,
    })),
  );
  return { puzzle, candidates };
}

/** What each X-Wing rules out, found without the engine. */
function xWings<T extends Candidate>(candidates: T[]): T[][] {
  const nine = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const ways = [
    ["row", "column"],
    ["column", "row"],
  ] as const;
  const found = ways.flatMap(([base, cover]) =>
    nine.flatMap((digit) => {
      const places = candidates.filter((it) => it.digit === digit);
      const covers = (line: number) =>
        places.filter((it) => it[base] === line).map((it) => it[cover]);
      const pairs = nine.flatMap((one) => nine.slice(one).map((other) => [one, other] as const));
      return pairs
        .filter(
          ([one, other]) => covers(one).length === 2 && covers(one).join() === covers(other).join(),
        )
        .map(([one, other]) =>
          places.filter(
            (it) => it[base] !== one && it[base] !== other && covers(one).includes(it[cover]),
          ),
        );
    }),
  );
  return found.filter((it) => it.length > 0);
}

const strike = (user: Visitor, it: Candidate) =>
  user.write(it.row, it.column, `Shift+Digit${it.digit}`);
const verdict = (user: Visitor) => user.region("Practice").getByRole("heading");

test("any X-Wing is accepted, and anything else is told apart", async ({ page, user }) => {
  await user.practise("X-Wing");
  const puzzles = new Set<string>();
  const seen = { several: false, part: false };
  for (let game = 0; game < 3; game++) {
    await expect.poll(async () => puzzles.has((await readBoard(page)).puzzle)).toBe(false);
    const { puzzle, candidates } = await readBoard(page);
    puzzles.add(puzzle);
    const wings = xWings(candidates);
    seen.several ||= new Set(wings.map((it) => JSON.stringify(it))).size > 1;
    for (const wing of wings) {
      for (const [done, candidate] of wing.entries()) {
        if (done > 0 && wings.length === 1) {
          await expect(verdict(user)).toHaveText("Good so far");
          seen.part = true;
        }
        await strike(user, candidate);
      }
      await expect(verdict(user)).toHaveText("Well spotted");
      await expect(user.region("Practice")).toContainText("fits only in");
      await user.button("Try again").click();
      await expect(verdict(user)).toHaveText("Find the next step: X-Wing");
    }

    const stray = candidates.find((it) => !it.isTrue && !wings.flat().includes(it));
    const needed = candidates.find((it) => it.isTrue);
    if (!stray || !needed) throw new Error("the board is all but solved");
    await strike(user, stray);
    await expect(verdict(user)).toHaveText("Right, but not by this technique");
    for (const candidate of [needed, ...(wings[0] ?? [])]) await strike(user, candidate);
    await expect(verdict(user)).toHaveText("That is a mistake");
    await user.button("Another like this").click();
  }
  expect(seen).toEqual({ several: true, part: true });
});

test("a digit to write in is judged, also after a reload", async ({ page, user }) => {
  await user.practise("Naked Single");
  const { candidates } = await readBoard(page);
  const isAlone = (one: Candidate) =>
    !candidates.some((it) => it !== one && it.row === one.row && it.column === one.column);
  const write = async (candidate: Candidate | undefined, heading: string) => {
    if (!candidate) throw new Error("there is no such candidate");
    await user.write(candidate.row, candidate.column, String(candidate.digit));
    await expect(verdict(user)).toHaveText(heading);
  };
  await write(
    candidates.find((it) => !it.isTrue),
    "That is a mistake",
  );
  await user.button("Undo").click();
  await write(
    candidates.find((it) => it.isTrue && !isAlone(it)),
    "Right, but not by this technique",
  );
  await page.reload();
  await expect(verdict(user)).toHaveText("Right, but not by this technique");
  await user.button("Try again").click();
  await write(candidates.findLast(isAlone), "Well spotted");
});

for (const title of ["Skyscraper", "BUG Type 1", "Cage Pointing", "Nested Forcing Chains"]) {
  test(`practice of ${title} starts where that is the next step`, async ({ user }) => {
    await user.practise(title);
    for (const name of ["Hint", "Which technique?", "Show the step"])
      await user.button(name).click();
    await expect(user.region("Hint").getByRole("heading")).toHaveText(title);
    await user.button("Do it").click();
    await expect(verdict(user)).toHaveText("Well spotted");
  });
}

test("a practice game of release 0.1.0 is judged", async ({ page, user }) => {
  await page.goto("./font-licence.txt");
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(games.practice.storage));
  await user.open(games.practice.link);
  const needed = (await readBoard(page)).candidates.find((it) => it.isTrue);
  if (!needed) throw new Error("the board has no marks");
  await strike(user, needed);
  await expect(verdict(user)).toHaveText("That is a mistake");
  await strike(user, needed);
  await expect(verdict(user)).toHaveText("Find the next step: XY-Wing");
  await strike(user, { row: 1, column: 8, digit: 4 });
  await expect(verdict(user)).toHaveText("Well spotted");
});
