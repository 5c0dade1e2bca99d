// Builds the package into dist/: both WebAssembly modules, their glue, and the typed interface.

import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const CRATES = { engine: "ninefold-wasm", print: "ninefold-wasm-print" };
const RUST_FLAGS = [
  "-Ctarget-feature=+simd128",
  // Searches keep their positions on the stack, and an overflow has no guard page to stop it.
  "-Clink-arg=-zstack-size=4194304",
  `--remap-path-prefix=${homedir()}=~`,
];
const LICENCES = ["LICENSE-APACHE", "LICENSE-MIT", "crates/print/fonts/OFL.txt"];

process.chdir(import.meta.dirname);

// Progress goes to standard error, so that `npm pack` prints only the tarball's name.
const run = (program, ...words) => execFileSync(program, words, { stdio: ["ignore", 2, 2] });
const ask = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

function installTools() {
  if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET))) {
    run("rustup", "target", "add", TARGET);
  }
  if (!existsSync("node_modules/typescript")) {
    execSync("npm ci --include=dev --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
  }
}

/** In one call, so that the library is compiled once and the two modules are linked side by side. */
function compile() {
  const flags = `target.${TARGET}.rustflags=${JSON.stringify(RUST_FLAGS)}`;
  const crates = Object.values(CRATES).flatMap((crate) => ["-p", crate]);
  run(
    "cargo",
    "build",
    "--locked",
    ...crates,
    "--profile",
    "wasm",
    "--target",
    TARGET,
    "--config",
    flags,
  );
}

function writeGlue(name, targetFolder) {
  const module = join(targetFolder, TARGET, "wasm", `${CRATES[name].replaceAll("-", "_")}.wasm`);
  const stamp = `js/generated/${name}.sha256`;
  const hash = createHash("sha256").update(readFileSync(module)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  const bindgen = ["run", "--locked", "-q", "-p", "ninefold-bindgen", "--profile", "tool"];
  run("cargo", ...bindgen, "--", module, "js/generated", name);
  writeFileSync(stamp, hash);
}

installTools();
const workspace = JSON.parse(ask("cargo", "metadata", "--no-deps", "--format-version", "1"));
compile();
for (const name of Object.keys(CRATES)) writeGlue(name, workspace.target_directory);

rmSync("dist", { recursive: true, force: true });
run(process.execPath, "node_modules/typescript/bin/tsc");
cpSync("js/generated", "dist/generated", {
  recursive: true,
  filter: (path) => !/\.(sha256|d\.ts)$/.test(path),
});
for (const path of LICENCES) cpSync(`../../${path}`, `dist/licences/${path.split("/").at(-1)}`);
