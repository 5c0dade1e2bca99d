// The package as a user gets it: packed, and installed in an empty project.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

let project = "";

function node(...words: string[]): string {
  return execFileSync(process.execPath, words, { cwd: project, encoding: "utf8" });
}

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "ninefold-"));
  const npm = (words: string) =>
    execSync(`npm ${words} --ignore-scripts --silent`, { cwd: project, encoding: "utf8" }).trim();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = npm(`pack "${inRepository("crates/wasm")}"`);
  npm(`install ./${tarball} --offline --no-audit`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the manual's examples pass strict types, and run", () => {
  const names = ["docs/web.md", "crates/wasm/README.md"].map((page, at) => {
    const blocks = readFileSync(inRepository(page), "utf8").matchAll(/^```js\n(.*?)^```/gms);
    writeFileSync(join(project, `${at}.ts`), Array.from(blocks, (block) => block[1]).join(""));
    return `${at}.ts`;
  });
  const tsc = inRepository("web/node_modules/typescript/bin/tsc");
  node(tsc, "--strict", "--module", "nodenext", "--skipDefaultLibCheck", ...names);
  for (const name of names) expect(node(name.replace(".ts", ".js"))).toContain("hard");
});

test("it offers the documented calls and no others, from a module at any path", () => {
  const script = `const all = await import("ninefold");
    const engine = await all.load({ wasm: "node_modules/ninefold/dist/generated/engine_bg.wasm" });
    console.log(JSON.stringify([all, await import("ninefold/print"), engine].map(Object.keys)));`;
  const manual = readFileSync(inRepository("docs/web.md"), "utf8");
  const calls = Array.from(manual.matchAll(/^\| `(\w+)\(/gm), (row) => row[1]);
  expect(JSON.parse(node("--input-type=module", "--eval", script))).toEqual([
    ["SudokuError", "load"],
    ["loadPrinter"],
    calls,
  ]);
});

test("it holds the licences, and nothing of the page", () => {
  const files = (folder: string) => readdirSync(join(project, "node_modules/ninefold", folder));
  expect(files("dist/licences").sort()).toEqual(["LICENSE-APACHE", "LICENSE-MIT", "OFL.txt"]);
  expect(files("dist")).not.toContain("page.js");
});
