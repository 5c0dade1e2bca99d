import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.TEST_PORT ?? 4917);

/** Without one on the PATH, Playwright looks for a download of its own. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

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
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  webServer: { command: `vite preview --base /sudoku/ --port ${PORT} --strictPort`, port: PORT },
});
