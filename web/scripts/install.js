// Installs the dependencies on a fresh checkout, so that `npm start` is the only command needed.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/vite")) {
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
