// The package as a user gets it: packed, and installed in an empty project.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { load } from "ninefold";
import { CLASHING, SMALL, TWO_SOLUTIONS } from "../puzzles";

const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const TSC = inRepository("web/node_modules/typescript/bin/tsc");
const STRICT_TSC = [TSC, "--strict", "--module", "nodenext", "--skipDefaultLibCheck"];
const DEPTHS = [1, 2, 3] as const;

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
  node(...STRICT_TSC, ...names);
  for (const name of names) expect(node(name.replace(".ts", ".js"))).toContain("hard");
});

test("the types that are written by hand describe real hints and explanations", async () => {
  const engine = await load();
  const { puzzles } = engine.generate({ count: 3, seed: 1, rating: [8.3, 9] });
  const wrong = { puzzle: SMALL, entries: [{ row: 1, column: 2, digit: 4 }] };
  const games = [wrong, CLASHING, TWO_SOLUTIONS, ...puzzles.map(({ puzzle }) => puzzle)];
  const hints = games.flatMap((game) => DEPTHS.map((depth) => engine.hint(game, { depth })));
  const paths = games.map((game) => engine.explain(game));
  // TypeScript refuses a literal that lacks a field of its type, or has one too many.
  const program = `import type { Explanation, Hint } from "ninefold";
    export const hints: Hint[] = ${JSON.stringify(hints)};
    export const paths: Explanation[] = ${JSON.stringify(paths)};`;
  writeFileSync(join(project, "replies.ts"), program);
  expect(node(...STRICT_TSC, "--noEmit", "replies.ts")).toBe("");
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

for (const [version, from] of [
  [7, "web/tests/vite7/"],
  [8, "web/"],
] as const) {
  test(`it loads under the dev server of Vite ${version}`, async ({ page }) => {
    const program = `import { load } from "ninefold";
      load().then((engine) => engine.solve("${SMALL}").status, String).then((text) => (document.title = text));`;
    writeFileSync(join(project, "index.html"), `<script type="module">${program}</script>`);
    const module = pathToFileURL(createRequire(inRepository(from)).resolve("vite"));
    const vite = (await import(module.href)) as typeof import("vite");
    expect(parseInt(vite.version)).toBe(version);
    const options = { root: project, logLevel: "error", server: { host: "127.0.0.1" } } as const;
    const server = await (await vite.createServer(options)).listen();
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await expect(page)
      .toHaveTitle("unique")
      .finally(() => server.close());
  });
}

test("it holds the licences, and nothing of the page", () => {
  const files = (folder: string) => readdirSync(join(project, "node_modules/ninefold", folder));
  expect(files("dist/licences").sort()).toEqual([
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "OFL.txt",
    "THIRD-PARTY-LICENCES.txt",
  ]);
  const built = [...files("dist"), ...files("dist/generated")];
  expect(built.filter((name) => /^(page|board|classic)/.test(name))).toEqual([]);
});
