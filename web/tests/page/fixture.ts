import { type Page, test as base, expect } from "@playwright/test";

/** The page as a user finds things on it: by their roles and names. */
export class Visitor {
  constructor(readonly page: Page) {}

  async open(fragment = ""): Promise<void> {
    await this.page.goto(`./${fragment}`);
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  cell = (row: number, column: number) =>
    this.page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  region = (name: string) => this.page.getByRole("region", { name, exact: true });
  title = () => this.page.getByRole("heading", { level: 1 });
  visit = (name: string) => this.page.getByRole("link", { name }).click();

  /** What each cell holds, as a screen reader hears it. */
  cells(): Promise<string[]> {
    return this.page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.replace(/^.*: /, "") ?? ""));
  }

  async write(row: number, column: number, key: string): Promise<void> {
    await this.cell(row, column).click();
    await this.page.keyboard.press(key);
  }

  /** Writes the solution's digit in every blank of a puzzle. Both are lines of a square grid. */
  async solve(puzzle: string, solution: string): Promise<void> {
    const size = Math.sqrt(puzzle.length);
    for (const { index } of puzzle.matchAll(/\./g)) {
      await this.write(Math.floor(index / size) + 1, (index % size) + 1, solution.charAt(index));
    }
  }

  /** Picks a technique in Learn, by its title or its name. */
  async pick(technique: string): Promise<void> {
    if (!this.page.url().endsWith("#learn")) await this.open("#learn");
    await this.page.getByLabel("Learn a technique").selectOption(technique);
  }

  async showExample(technique: string): Promise<void> {
    await this.pick(technique);
    await this.button("Show an example").click();
    await expect(this.region("Explanation")).toBeFocused();
  }

  async practise(technique: string): Promise<void> {
    await this.pick(technique);
    await this.button("Practise it").click();
    await expect(this.region("Practice")).toContainText("Find the next step");
  }

  async expectCell(row: number, column: number, content: string): Promise<void> {
    await expect(this.cell(row, column)).toHaveAccessibleName(
      `Row ${row}, column ${column}: ${content}`,
    );
  }
}

/** Any uncaught error, and anything that the content security policy blocks, fails the test. */
export const test = base.extend<{ user: Visitor }>({
  user: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await use(new Visitor(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
