// Installs the dependencies if they are missing or out of date, so that `npm start` is the only
// command needed.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
