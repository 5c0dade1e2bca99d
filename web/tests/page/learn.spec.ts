import { HARD } from "../puzzles";
import { expect, test } from "./fixture";

test("a chain is drawn, and stepped through both ways", async ({ page, user }) => {
  await user.open(`#learn?puzzle=${HARD}`);
  await user
    .button(/XY-Chain/)
    .first()
    .click();
  const chain = await user.region("Explanation").locator("code").innerText();
  await expect(page.locator(".link.strong")).toHaveCount(chain.split(" - ").length);
  await expect(page.locator(".link.weak")).toHaveCount(chain.split(" - ").length - 1);
  await expect(page.locator(".chip.remove").first()).toBeVisible();
  await user.button("Next step").click();
  await expect(user.region("Explanation")).not.toContainText(chain);
  await page.keyboard.press("ArrowLeft");
  await expect(user.region("Explanation")).toContainText(chain);
  await page.getByRole("slider").press("End");
  await expect(user.region("Explanation")).toContainText("Solved");
  await expect(page.getByRole("gridcell", { name: /empty|marks/ })).toHaveCount(0);
});

test("practice starts where the technique is the next step", async ({ page, user }) => {
  await user.open("#learn");
  await page.getByLabel("Learn a technique").selectOption("Skyscraper");
  await user.button("Practise it").click();
  for (const name of ["Hint", "Which technique?", "Show the step"]) await user.button(name).click();
  await expect(user.region("Hint").getByRole("heading")).toHaveText("Skyscraper");
  await user.button("Do it").click();
  await expect(user.region("Practice")).toContainText("Well spotted");
});
