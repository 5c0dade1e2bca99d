// The first load, offline use, and new releases, on a host of the tests' own.

import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { Host } from "./host";
import { test as base, expect } from "./fixture";

const WEB = fileURLToPath(new URL("../..", import.meta.url));

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new Host(`${WEB}/dist`);
    await use(host);
    host.stop();
  },
  baseURL: async ({ host }, use) => use(await host.start()),
});

async function expectPdf(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Print" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download PDF" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
}

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Has the browser look for a new release, and says how its installation ended. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((done) => (worker.onstatechange = done));
    }
    return worker?.state ?? "";
  });
}

test("a first visit downloads under 600 kB to play the daily puzzle", async ({ host, user }) => {
  await user.open();
  await expect(user.title()).toContainText("Daily");
  await user.page.getByRole("gridcell", { name: /empty/ }).first().click();
  await user.page.keyboard.press("1");
  await user.page.waitForLoadState("networkidle");
  expect(host.bytesSent).toBeLessThan(600_000);
});

test("a part that does not come is reported, and tried again", async ({ host, page, user }) => {
  await user.open();
  host.withheld = /engine/;
  await user.button("Hint").click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  host.withheld = undefined;
  await user.button("Hint").click();
  await expect(page.getByText(/^Look at/)).toBeVisible();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, everything works offline", async ({ host, page, user }) => {
    await user.open();
    await untilKept(page);
    host.stop();
    await page.reload();
    await user.button("New game").click();
    await user.button("Start").click();
    await expect(user.title()).toHaveText("Medium · Classic");
    await expectPdf(page);
  });

  test("a new release spoils neither an open tab nor the next visit", async ({
    host,
    page,
    user,
  }) => {
    // A real build in which every asset has another address.
    const later = test.info().outputPath("later");
    execSync(`npx vite build --assetsDir later --outDir "${later}"`, { cwd: WEB, stdio: "pipe" });
    const script = page.locator("script[type=module]");
    await user.open();
    await untilKept(page);

    // While the upload is under way, the host's fallback page must not be kept as the printer.
    host.folder = later;
    host.withheld = /print_bg/;
    expect(await update(page)).toBe("redundant");
    await user.open();
    await expect(script).toHaveAttribute("src", /assets/);

    host.withheld = undefined;
    await expect.poll(() => update(page)).toBe("activated");
    await expectPdf(page);

    host.stop();
    await user.open("?again");
    await expect(script).toHaveAttribute("src", /later/);
    await expectPdf(page);
  });
});
