import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.TEST_PORT ?? 4917);

/** Without a browser on the PATH, Playwright looks for one in its usual places. */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const chromium = {
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  },
};

const IN_FIREFOX = "keeping,learn,offline,pictures,play,practice,print,release,solve,tabs";

/**
 * An ordinary Firefox, driven through WebDriver BiDi. Each Playwright needs a Firefox about as new
 * as itself, so its version is pinned: 1.64 works with Firefox 157, and 1.65 does not.
 */
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr") },
};

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    // In a folder, as on many static hosts.
    baseURL: `http://127.0.0.1:${PORT}/sudoku/`,
    serviceWorkers: "block",
  },
  projects: [
    { name: "chromium", use: chromium },
    { name: "firefox", use: firefox, testMatch: `page/{${IN_FIREFOX}}.spec.ts` },
  ],
  webServer: { command: `vite preview --base /sudoku/ --port ${PORT} --strictPort`, port: PORT },
});
