import { readFileSync } from "node:fs";
import { GENERATED_VARIANTS } from "../../src/engine/page";
import { VARIANT_CHOICES } from "../../src/game/kinds";
import { SMALL } from "../puzzles";
import { expect, test } from "./fixture";

test("only what can be made is offered", async ({ page, user }) => {
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  await user.open(`#play?puzzle=${SMALL}`);
  await user.button("New game").click();
  await radio("Hard").check();
  await radio("4×4").check();
  await expect(page.getByRole("group", { name: "Level" }).getByRole("radio")).toHaveCount(1);
  await radio("6×6").check();
  await expect(radio("Hard")).toBeChecked();
  await radio("Windoku").check();
  await expect(radio("6×6")).toHaveCount(0);
  await user.button("Start").click();
  await expect(user.title()).toHaveText("Hard · Windoku");
});

test("every variant starts, with its rules and a hint", async ({ page, user }) => {
  test.slow();
  await user.open(`#play?puzzle=${SMALL}`);
  for (const variant of GENERATED_VARIANTS) {
    const name = VARIANT_CHOICES.find(({ value }) => value === variant)?.label;
    await user.button("New game").click();
    await page.getByRole("radio", { name: "Easy" }).check();
    await page.getByRole("radio", { name, exact: true }).check();
    await user.button("Start").click();
    await expect(user.title()).toHaveText(`Easy · ${name ?? ""}`);
    await expect(page.locator("details", { hasText: "Rules" }).locator("p").last()).toBeVisible();
    await page.keyboard.press("?");
    for (const name of ["Which technique?", "Show the step", "Do it"])
      await user.button(name).click();
    await expect(user.button("Undo")).toBeEnabled();
  }
});

test("pencil marks keep clear of the dots between cells", async ({ page, user }) => {
  const file = new URL("../../../compat/v0.2.0/stored/puzzles/kropki/link.txt", import.meta.url);
  await user.open(`#play?puzzle=${encodeURIComponent(readFileSync(file, "utf8").trim())}`);
  await page.getByLabel("Automatic pencil marks").check();
  await user.expectCell(1, 1, "marks 1 2 4 5 6");
  // Across only, since a text's box is far taller than its digit.
  const overlaps = await page.locator(".picture").evaluate((picture) => {
    const boxes = (what: string) =>
      Array.from(picture.querySelectorAll(what), (it) => it.getBoundingClientRect());
    return boxes(".dot circle, circle.dot").map((dot) => {
      const beside = boxes(".mark text").filter((it) => it.top < dot.bottom && it.bottom > dot.top);
      const isCut = (it: DOMRect, x: number) => it.left < x && x < it.right;
      const gap = dot.width / 8;
      return beside.some((it) => isCut(it, dot.left - gap) || isCut(it, dot.right + gap));
    });
  });
  expect(new Set(overlaps)).toEqual(new Set([false]));
});
