// Fills up src/learn/examples.json, the positions that Learn shows and that practice starts from.
//
//   node scripts/examples.js [FILE...]
//
// It keeps the examples that are there. A technique that has too few gets more from the path of its
// puzzle in docs/techniques.md, and then from the paths of the puzzles in the files, which should
// be 9x9 ones from `sudoku generate`.

import { readFileSync, writeFileSync } from "node:fs";
import { loadClassic } from "../../crates/wasm/dist/classic.js";
import { loadForPage } from "../../crates/wasm/dist/page.js";

const TABLE = new URL("../src/learn/examples.json", import.meta.url);
const MANUAL = new URL("../../docs/techniques.md", import.meta.url);
const OPTIONS = { edition: 2, timeoutMs: 60_000 };
/** A classic position is shuffled for practice, so fewer of those are needed. */
const WANTED = { classic: 3, variant: 5 };

const engine = await loadForPage();
const table = JSON.parse(readFileSync(TABLE, "utf8"));
const techniques = (await loadClassic()).techniques();
const ladder = techniques.filter((it) => it.onPlayersLadder).map((it) => it.name);

const written = (candidates) =>
  candidates.map((it) => `${it.row}${it.column}${it.digit}`).join(" ");
const inCell = (cell) => (it) => it.row === cell.row && it.column === cell.column;

/** The position that some steps lead to, for the engine and for the table. */
function positionAfter(puzzle, steps) {
  const { cells } = engine.layout(puzzle);
  const entries = steps.flatMap((step) => step.placements);
  const eliminated = steps.flatMap((step) => step.eliminations);
  const { candidates } = engine.inspect({ puzzle, entries });
  const struck = eliminated.filter((it) =>
    candidates[cells.findIndex(inCell(it))].includes(it.digit),
  );
  const marks = cells.flatMap(({ row, column }, at) => {
    const gone = struck.filter(inCell({ row, column })).map((it) => it.digit);
    const digits = candidates[at].filter((digit) => !gone.includes(digit));
    return gone.length ? [{ row, column, digits }] : [];
  });
  const example = { puzzle, entries: written(entries), struck: written(struck) };
  return { game: { puzzle, entries, marks }, example };
}

/** Takes a position from a puzzle's path for each of `names` that is short of examples. */
function gather(puzzle, names, wanted) {
  const isShort = (name) =>
    (table[name] ?? []).length < wanted && !table[name]?.some((it) => it.puzzle === puzzle);
  if (!names.some(isShort)) return;
  const { steps, status } = engine.explain(puzzle, OPTIONS);
  if (status !== "solved") return;
  for (const name of names.filter(isShort)) {
    // The first use has the fullest board. Where steps are slow, the last leaves the fewest to find.
    const isUse = (step) => step.technique === name;
    const at = /forcing|trial/.test(name) ? steps.findLastIndex(isUse) : steps.findIndex(isUse);
    if (at < 0) continue;
    const { game, example } = positionAfter(puzzle, steps.slice(0, at));
    if (isUse(engine.hint(game, OPTIONS).steps[0])) (table[name] ??= []).push(example);
  }
}

for (const section of readFileSync(MANUAL, "utf8").split("\n### ").slice(1)) {
  const name = /`(.+)`/.exec(section)[1];
  if (ladder.includes(name)) gather(/[.\d]{81}/.exec(section)[0], [name], 1);
}

const others = techniques.map((it) => it.name).filter((name) => !ladder.includes(name));
for (const file of process.argv.slice(2)) {
  for (const { puzzle } of engine.read(readFileSync(file)).filter((it) => it.status === "read")) {
    if (/^[.\d]{81}$/.test(puzzle)) gather(puzzle, ladder, WANTED.classic);
    else gather(puzzle, others, WANTED.variant);
  }
}

const inOrder = techniques.flatMap(({ name }) => (table[name] ? [[name, table[name]]] : []));
writeFileSync(TABLE, `${JSON.stringify(Object.fromEntries(inOrder), null, 2)}\n`);
