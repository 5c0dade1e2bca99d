import { AxeBuilder } from "@axe-core/playwright";
import { HARD, TWO_SOLUTIONS } from "../puzzles";
import { picture, transfer } from "./files";
import { expect, test } from "./fixture";

const SCREENS = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 360, height: 740 } },
] as const;

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, ${screen.viewport.width} px wide`, () => {
    test.use(screen);

    test("every view passes axe, and fits the width", async ({ page, user }) => {
      const audit = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          screen.viewport.width,
        );
      };
      await user.open(`#play?puzzle=${HARD}&title=${"Long".repeat(500)}`);
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.9 });
      await user.button("Hint").click();
      await expect(user.region("Hint")).toBeVisible();
      await audit();
      await user.button("New game").click();
      await audit();
      await page.keyboard.press("Escape");
      await expect(user.button("New game")).toBeFocused();
      await user.button("Explain").click();
      await user
        .button(/XY-Chain/)
        .first()
        .click();
      await audit();
      await user.open(`#solve?puzzle=${TWO_SOLUTIONS}`);
      await expect(user.region("Verdict")).toBeVisible();
      await audit();
      await transfer(page, "drop", picture("six.webp"));
      await expect(user.region("Picture")).toBeVisible();
      await audit();
      await user.visit("Print");
      await expect(page.getByRole("img", { name: "Page 1" })).toBeVisible();
      for (const fold of await page.locator("summary").all()) await fold.click();
      await audit();
    });
  });
}
