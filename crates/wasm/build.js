// Builds the package into dist/: the WebAssembly modules, their glue, and the typed interface.

import { execFileSync, execSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants, homedir, setPriority } from "node:os";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const CRATES = {
  classic: "ninefold-wasm-classic",
  engine: "ninefold-wasm",
  print: "ninefold-wasm-print",
  scan: "ninefold-wasm-scan",
};
const GLUE_WRITER = "ninefold-bindgen";
const RUST_FLAGS = [
  "-Ctarget-feature=+simd128",
  // Searches keep their positions on the stack, and an overflow has no guard page to stop it.
  "-Clink-arg=-zstack-size=4194304",
  `--remap-path-prefix=${homedir()}=~`,
];
const LICENCES = [
  "LICENSE-APACHE",
  "LICENSE-MIT",
  "THIRD-PARTY-LICENCES.txt",
  "crates/print/fonts/OFL.txt",
];

process.chdir(import.meta.dirname);

// Progress goes to standard error, so that `npm pack` prints only the tarball's name.
const start = (program, ...words) => spawn(program, words, { stdio: ["ignore", 2, 2] });
const run = (program, ...words) => finished(start(program, ...words));
const ask = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

async function finished(child) {
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${child.spawnargs.join(" ")} failed`);
}

async function installTools() {
  if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET))) {
    await run("rustup", "target", "add", TARGET);
  }
  if (!existsSync("node_modules/typescript")) {
    execSync("npm ci --include=dev --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
  }
}

/** In one call, so that the library is compiled once and the modules are linked side by side. */
function compile() {
  const flags = `target.${TARGET}.rustflags=${JSON.stringify(RUST_FLAGS)}`;
  const crates = Object.values(CRATES).flatMap((crate) => ["-p", crate]);
  return run(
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

/** It has a low priority, so that it fills the cores that the modules' build leaves idle. */
function compileGlueWriter() {
  const cargo = start("cargo", "build", "--locked", "-q", "-p", GLUE_WRITER, "--profile", "tool");
  setPriority(cargo.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  return finished(cargo);
}

async function writeGlue(name, targetFolder) {
  const module = join(targetFolder, TARGET, "wasm", `${CRATES[name].replaceAll("-", "_")}.wasm`);
  const stamp = `js/generated/${name}.sha256`;
  const hash = createHash("sha256").update(readFileSync(module)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  await run(join(targetFolder, "tool", GLUE_WRITER), module, "js/generated", name);
  writeFileSync(stamp, hash);
}

await installTools();
const workspace = JSON.parse(ask("cargo", "metadata", "--no-deps", "--format-version", "1"));
await Promise.all([compile(), compileGlueWriter()]);
await Promise.all(Object.keys(CRATES).map((name) => writeGlue(name, workspace.target_directory)));

rmSync("dist", { recursive: true, force: true });
await run(process.execPath, "node_modules/typescript/bin/tsc");
cpSync("js/generated", "dist/generated", {
  recursive: true,
  filter: (path) => !/\.(sha256|d\.ts)$/.test(path),
});
for (const path of LICENCES) cpSync(`../../${path}`, `dist/licences/${path.split("/").at(-1)}`);
