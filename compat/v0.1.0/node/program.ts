// A program written against release 0.1.0. Every expected value came from that release.
// Never edit it to suit a change: if it fails to type-check or to run, the change breaks users' programs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SudokuError, load } from "ninefold";
import type {
  Candidate,
  Cell,
  Count,
  CountOptions,
  Engine,
  ErrorCode,
  ExplainOptions,
  Explanation,
  Game,
  GenerateOptions,
  Generated,
  Hint,
  HintOptions,
  House,
  Level,
  Link,
  LoadOptions,
  Outcome,
  PuzzleRecord,
  Rating,
  ReadOptions,
  ReadPuzzle,
  SearchOptions,
  Step,
  Symmetry,
  Variant,
  Verdict,
} from "ninefold";
import { loadPrinter } from "ninefold/print";
import type { Pdf, PrintOptions, Printer } from "ninefold/print";

const HARD = "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....";
const SMALL = "1......2.3.....4";
const TWO_SOLUTIONS =
  "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
const CLASHING = "11".padEnd(81, ".");
const EMPTY = ".".repeat(81);
const PATIENT: SearchOptions = { timeoutMs: 600_000 };

const fromBytes: LoadOptions = {
  wasm: readFileSync(new URL(import.meta.resolve("ninefold/engine.wasm"))),
};
const engine: Engine = await load(fromBytes);

/** As `deepEqual`, except that objects may have further fields, which a later release may add. */
function includes(actual: unknown, expected: unknown, path = "value"): void {
  if (typeof expected !== "object" || expected === null) {
    assert.equal(actual, expected, `${path} is ${String(actual)}, not ${String(expected)}`);
    return;
  }
  if (Array.isArray(expected))
    includes((actual as unknown[]).length, expected.length, `${path}.length`);
  for (const [key, value] of Object.entries(expected)) {
    includes((actual as Record<string, unknown>)[key], value, `${path}.${key}`);
  }
}

const cellName = ({ row, column }: Cell) => `r${row.toFixed()}c${column.toFixed()}`;
const candidateName = (it: Candidate) => `${it.digit.toFixed()}${cellName(it)}`;
const houseName = ({ kind, number }: House) => `${kind} ${number.toFixed()}`;

// The switches below have no default, so each stops compiling if its union gains a member.

function describeOutcome(outcome: Outcome): string {
  switch (outcome.status) {
    case "unique":
    case "not unique":
      return `${outcome.status} ${outcome.solution}`;
    case "no solution":
    case "gave up":
      return outcome.status;
  }
}

function describeCount(count: Count): string {
  switch (count.status) {
    case "exact":
    case "at least":
      return `${count.status} ${count.count.toFixed()}`;
    case "gave up":
      return count.status;
  }
}

function describeVerdict(verdict: Verdict): string[] {
  switch (verdict.status) {
    case "unique":
      return [verdict.solution];
    case "not unique": {
      const [first, second]: [string, string] = verdict.solutions;
      return [
        first,
        second,
        verdict.cells.map(cellName).join(),
        verdict.clues.map(candidateName).join(),
      ];
    }
    case "no solution":
      assert.ok(verdict.reason.length > 0);
      return verdict.cells.map(cellName);
    case "gave up":
      return [];
  }
}

function describeRating(rating: Rating): string {
  switch (rating.status) {
    case "rated": {
      const level: Level = rating.level;
      const scores: number[] = [rating.rating, rating.ep, rating.ed];
      return `${scores.join("/")} ${level} ${rating.technique ?? "none"}`;
    }
    case "no solution":
    case "not unique":
    case "gave up":
      return rating.status;
  }
}

function describeRecord(record: PuzzleRecord): string {
  switch (record.status) {
    case "read":
      return `${record.line.toFixed()} ${record.puzzle} ${record.note ?? ""}`;
    case "unreadable":
      assert.ok(record.reason.length > 0);
      return `${record.line.toFixed()} unreadable`;
  }
}

function isFinal(status: Hint["status"]): boolean {
  switch (status) {
    case "step":
    case "mistake":
      return false;
    case "solved":
    case "no solution":
    case "not unique":
    case "gave up":
      return true;
  }
}

function readOne(text: string, options?: ReadOptions): ReadPuzzle {
  const [record] = engine.read(text, options);
  assert.ok(record?.status === "read");
  return record;
}

function refusal(call: () => unknown): SudokuError {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof SudokuError && error instanceof Error);
    return error;
  }
  assert.fail("the call was not refused");
}

await test("loading", async () => {
  const address = import.meta.resolve("ninefold/engine.wasm");
  for (const options of [undefined, {}, { wasm: address }, { wasm: new URL(address) }]) {
    assert.equal((await load(options)).solve(SMALL).status, "unique");
  }
});

await test("reading", () => {
  const text = `${HARD} a note\n${HARD.replace("8", "!")}\n${TWO_SOLUTIONS}\n`;
  includes(engine.read(text).map(describeRecord), [
    "1 2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6.... a note",
    "2 unreadable",
    "3 349618572782359...651742389273895...195476238864231957527164893918523764436987125 ",
  ]);
  includes(engine.read(new TextEncoder().encode(text), { limit: 1 }).length, 1);

  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const document = { size: 4, grid, title: "Tea", author: "Ninefold", ruleset: "No cake." };
  const { title, author, rules, mayHideRules } = readOne(JSON.stringify(document));
  includes(
    { title, author, rules, mayHideRules },
    { title: "Tea", author: "Ninefold", rules: "No cake.", mayHideRules: true },
  );
  const entries = [{ row: 1, column: 2, digit: 2 }];
  const marks = [{ row: 1, column: 3, digits: [3, 4] }];
  includes(readOne(JSON.stringify({ ninefold_game: 1, puzzle: SMALL, entries, marks })).game, {
    ninefold_game: 1,
    puzzle: "1......2.3.....4",
    entries: [{ row: 1, column: 2, digit: 2 }],
    marks: [{ row: 1, column: 3, digits: [3, 4] }],
  });

  const count = (options: ReadOptions) =>
    describeCount(engine.count(readOne(".".repeat(16), options).puzzle));
  includes([count({ size: 4, box: [2, 2] }), count({ box: "none" })], ["exact 288", "exact 576"]);
  const variants: readonly Variant[] = [
    "x",
    "anti-knight",
    "anti-king",
    "disjoint",
    "non-consecutive",
  ];
  includes(
    variants.map((variant) => count({ variant })),
    ["exact 48", "exact 24", "exact 0", "exact 168", "exact 0"],
  );
  includes(count({ variant: ["x", "disjoint"] as const }), "exact 48");
});

await test("solving, counting, checking and rating", () => {
  const puzzles = [HARD, TWO_SOLUTIONS, CLASHING];
  includes(
    puzzles.map((puzzle) => describeOutcome(engine.solve(puzzle, PATIENT))),
    [
      "unique 269874531857613294143952687785346129931728456426195378618537942594281763372469815",
      "not unique 349618572782359416651742389273895641195476238864231957527164893918523764436987125",
      "no solution",
    ],
  );
  const options: CountOptions = { limit: 10, timeoutMs: Infinity };
  includes(
    [...puzzles, EMPTY].map((puzzle) => describeCount(engine.count(puzzle, options))),
    ["exact 1", "exact 2", "exact 0", "at least 10"],
  );
  includes(describeCount(engine.count(EMPTY, { limit: 2 ** 50, timeoutMs: 1 })), "gave up");
  includes(
    puzzles.map((puzzle) => describeVerdict(engine.check(puzzle, PATIENT))),
    [
      ["269874531857613294143952687785346129931728456426195378618537942594281763372469815"],
      [
        "349618572782359416651742389273895641195476238864231957527164893918523764436987125",
        "349618572782359641651742389273895416195476238864231957527164893918523764436987125",
        "r2c7,r2c8,r2c9,r4c7,r4c8,r4c9",
        "4r2c7",
      ],
      ["r1c1", "r1c2"],
    ],
  );
  const full = "1243341243212134";
  includes(
    [...puzzles, full].map((puzzle) => describeRating(engine.rate(puzzle, PATIENT))),
    ["7.2/1.2/1.2 extreme forcing-chain", "not unique", "no solution", "0/0/0 beginner none"],
  );
});

await test("generating", () => {
  const made: Generated = engine.generate({ seed: 7, start: 5, count: 2, ...PATIENT });
  includes(made, {
    status: "done",
    seed: "7",
    puzzles: [
      {
        puzzle: "..9.4....3..1..42....6.3.7.....75.3164.9................65......83..7.........5.7",
        solution:
          "269748315378159426451623978892475631647931852135862749716584293583297164924316587",
        number: 5,
      },
      {
        puzzle: ".4.7.....9...2...8..2........5.....33...9.4.2.....81.....24.5......6.79.5.....3.1",
        solution:
          "648719235957324618132856947495172863381695472276438159719243586823561794564987321",
        number: 6,
      },
    ],
  });
  const status: "done" | "gave up" = made.status;
  const seed: string = engine.generate().seed;
  assert.ok(status === "done" && /^\d+$/.test(seed));

  const first = (options: GenerateOptions) =>
    engine.generate({ seed: 7, ...options }).puzzles[0]?.puzzle ?? "";
  assert.equal(
    first({ seed: "7", symmetry: "none", minimal: false, level: undefined }),
    first({ seed: 7n }),
  );
  includes(
    first({ seed: 2n ** 64n - 1n }),
    "71...32..8........6.2...91...9.8.72.....76.3......4......6...84....5....27....1..",
  );
  const levels: Record<Level, number> = {
    beginner: 0,
    easy: 1,
    medium: 2,
    hard: 3,
    expert: 4,
    extreme: 5,
  };
  includes(
    (Object.keys(levels) as Level[]).slice(0, 5).map((level) => first({ level })),
    [
      "63....9.279..53.1....9..3.7..95.4.262..1.....35.692.489.1.25.63.2..4...148.3.92..",
      "5..48.1.246.3..5......59...156.7..989...4...3734.....1..7....15...5....4....6892.",
      "...3.19.2...59.1......8.67..69....3......5246.3..1.....73...4..1.....82.9...4...7",
      "....47....14.2.......9...62....9..2...3.....785........8......9....6..734..3....8",
      "7......8...82.7.6....3..9.7.....5.9.2..96.1..3...........6.34..5.6.......42.9.3..",
    ],
  );
  includes(
    first({ level: ["easy", "medium"], minimal: true }),
    "...62......3....7.9...5...2....7.....6.2.1...4523........54...8.....8923.7....1..",
  );
  includes(
    first({ rating: 2.6 }),
    "..62......91.64....3....9.16...1.7.........5..78.3......3.8..42...4........9..58.",
  );
  includes(
    first({ rating: [7, 7.5] as const }),
    "..8..95....1....6232.....8...7.......4.7........86...3.1...6...93..5.1..2....16..",
  );
  includes(
    first({ clues: 30 }),
    "78.9.2.5..234.89.7.9.....3....2..7.81......2.8....51...5.1.7...2.....379.4..8....",
  );
  includes(
    first({ clues: [28, 32] }),
    "92.6...8.....84..3...2..1..149....3..7.8....2..3.7..59..8..........4.96...59.28..",
  );
  includes(
    first({ technique: "xy-wing" }),
    "....32..75.318.2.....5.79..8...4....91..5......73.8........3..4.5....3.9.9.8.....",
  );
  const symmetries: Symmetry[] = [
    "rotate180",
    "rotate90",
    "mirror",
    "flip",
    "diagonal",
    "antidiagonal",
    "full",
  ];
  includes(
    symmetries.map((symmetry) => first({ size: 6, symmetry })),
    [
      ".13.25....6......44......6....25.61.",
      "..6....3.56..6...42...3..15.2....3..",
      ".3..4...45...6..5...51........45..62",
      "...6....4.131.5...2.6.....1.25...4..",
      ".3...61........52...54....2...6.....",
      ".15.....4...4.....1...235....6.425..",
      "6.23.1.4..6.4....61....3.1..3.5.62.4",
    ],
  );

  // These puzzles are links, whose wording may change, so their solutions stand for them.
  const solution = (options: GenerateOptions) => describeOutcome(engine.solve(first(options)));
  includes(
    [solution({ size: 6, box: [3, 2] }), solution({ size: 6, box: "none" })],
    ["unique 546321132564261453425136354612613245", "unique 315642462153256314521436643521134265"],
  );
  includes(
    [solution({ size: 6, variant: "jigsaw" }), solution({ size: 6, variant: ["x", "killer"] })],
    ["unique 216354432561651432543126165243324615", "unique 163452254361426513531246642135315624"],
  );
  includes(
    solution({ variant: "windoku" }),
    "unique 658291437491673285237485196925834761874916523316752849742569318189327654563148972",
  );
  includes(
    first({ variant: "samurai", level: "easy" }).slice(0, 63),
    ".8641.23.---498675.13.....9.65---..1.......376.....---526.4....",
  );
});

await test("hints", () => {
  const depths: HintOptions[] = [
    { depth: 1 },
    { depth: 2, ladder: "players" },
    { depth: 3, ...PATIENT },
  ];
  includes(
    depths.map((options) => engine.hint(HARD, options).steps[0]?.technique),
    [null, "hidden-single", "hidden-single"],
  );
  const hint: Hint = engine.hint(HARD);
  includes(hint, {
    puzzle: "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....",
    status: "step",
    look: { houses: [{ kind: "box", number: 1 }], digit: null },
    steps: [
      {
        technique: "hidden-single",
        placements: [{ row: 3, column: 1, digit: 1 }],
        eliminations: [],
        pattern: [{ row: 3, column: 1, digit: 1 }],
        houses: [{ kind: "box", number: 1 }],
      },
    ],
  });
  assert.ok(hint.text.length > 0 && !isFinal(hint.status) && hint.new_marks === undefined);
  const digit: number | null = hint.look.digit;
  includes([hint.look.houses.map(houseName), digit], [["box 1"], null]);

  const wrong: Game = { puzzle: SMALL, entries: [{ row: 1, column: 2, digit: 4 }] };
  const unmarked: Game = { puzzle: SMALL, marks: [{ row: 1, column: 2, digits: [4] }] };
  includes(
    [engine.hint(wrong).mistake, engine.hint(unmarked).mistake],
    [
      { row: 1, column: 2, digit: 4, kind: "wrong entry" },
      { row: 1, column: 2, digit: 2, kind: "missing mark" },
    ],
  );
  const kind: "wrong entry" | "missing mark" | undefined = engine.explain(wrong).mistake?.kind;
  includes(kind, "wrong entry");
});

await test("explanations", () => {
  const options: ExplainOptions = { ladder: "se", ...PATIENT };
  const eliminating = (path: Explanation) => path.steps.filter((step) => step.eliminations.length);
  includes(
    eliminating(engine.explain(HARD, options)).map((step) => step.technique),
    [
      "claiming",
      "hidden-pair",
      "xyz-wing",
      "unique-rectangle-4",
      "forcing-x-chain",
      "forcing-x-chain",
      "pointing",
      "forcing-chain",
      "pointing",
      "forcing-chain",
      "pointing",
      "forcing-chain",
      "forcing-chain",
      "y-cycle",
      "xyz-wing",
      "y-cycle",
      "forcing-chain",
      "forcing-chain",
      "pointing",
      "forcing-chain",
      "bug-1",
    ],
  );
  includes(
    [HARD, TWO_SOLUTIONS, CLASHING].map((puzzle) => engine.explain(puzzle).status),
    ["solved", "not unique", "no solution"],
  );

  const path = engine.explain({ puzzle: HARD });
  assert.ok(path.puzzle === HARD && path.text.length > 0 && isFinal(path.status));
  const describeLink = ({ from, to, strong }: Link) =>
    [from, to].map((end) => end.map(candidateName).join()).join(strong ? "=" : "-");
  const describeStep = (step: Step) => ({
    technique: step.technique,
    placements: step.placements.map(candidateName).join(),
    eliminations: step.eliminations.map(candidateName).join(),
    pattern: step.pattern?.map(candidateName).join(),
    extras: step.extras?.map(candidateName).join(),
    groups: step.groups?.map((group) => group.map(candidateName).join()),
    houses: step.houses?.map(houseName).join(),
    covers: step.covers?.map(houseName).join(),
    links: step.links?.map(describeLink).join(" "),
    isWorded: [step.text, step.eureka, step.proof?.join()].map(Boolean),
  });
  includes(eliminating(path).map(describeStep), [
    {
      technique: "pointing",
      placements: "",
      eliminations: "4r3c4,4r3c6",
      pattern: "4r3c2,4r3c3",
      houses: "box 1",
      covers: "row 3",
      isWorded: [true, false, false],
    },
    {
      technique: "pointing",
      placements: "",
      eliminations: "2r9c7,2r9c8,2r9c9",
      pattern: "2r9c2,2r9c3",
      houses: "box 7",
      covers: "row 9",
      isWorded: [true, false, false],
    },
    {
      technique: "claiming",
      placements: "",
      eliminations: "5r8c2,5r8c3,5r9c2,5r9c3",
      pattern: "5r8c1,5r9c1",
      houses: "column 1",
      covers: "box 7",
      isWorded: [true, false, false],
    },
    {
      technique: "claiming",
      placements: "",
      eliminations: "9r8c7,9r9c7,9r9c9",
      pattern: "9r7c7,9r7c9",
      houses: "row 7",
      covers: "box 9",
      isWorded: [true, false, false],
    },
    {
      technique: "hidden-pair",
      placements: "",
      eliminations: "1r1c7,3r1c7,7r1c7,1r9c7,7r9c7",
      pattern: "5r1c7,8r1c7,5r9c7,8r9c7",
      houses: "column 7",
      isWorded: [true, false, false],
    },
    {
      technique: "two-string-kite",
      placements: "",
      eliminations: "1r6c7",
      pattern: "1r6c4,1r9c4,1r8c6,1r8c7",
      houses: "column 4,row 8",
      covers: "box 8",
      links: "1r6c4=1r9c4 1r9c4-1r8c6 1r8c6=1r8c7",
      isWorded: [true, true, false],
    },
    {
      technique: "xyz-wing",
      placements: "",
      eliminations: "2r6c7",
      pattern: "1r4c7,2r4c7,9r4c7,1r4c8,2r4c8,2r7c7,9r7c7",
      links: "1r4c7-1r4c8 1r4c8=2r4c8 9r4c7-9r7c7 9r7c7=2r7c7",
      isWorded: [true, false, false],
    },
    {
      technique: "unique-rectangle-4",
      placements: "",
      eliminations: "2r4c7,2r4c9",
      pattern: "2r4c7,9r4c7,2r4c9,9r4c9,2r7c7,9r7c7,2r7c9,9r7c9",
      extras: "1r4c7,1r4c9,6r4c9",
      houses: "box 6",
      links: "9r4c7=9r4c9",
      isWorded: [true, false, false],
    },
    {
      technique: "empty-rectangle",
      placements: "",
      eliminations: "2r3c8",
      pattern: "2r3c5,2r5c5,2r5c8,2r5c9,2r4c8,2r6c8",
      houses: "column 5,box 6",
      covers: "row 5,column 8",
      links: "2r3c5=2r5c5 2r5c5-2r5c8,2r5c9 2r5c8,2r5c9=2r4c8,2r6c8",
      isWorded: [true, true, false],
    },
    {
      technique: "claiming",
      placements: "",
      eliminations: "2r5c9",
      pattern: "2r4c8,2r5c8,2r6c8",
      houses: "column 8",
      covers: "box 6",
      isWorded: [true, false, false],
    },
    {
      technique: "xy-chain",
      placements: "",
      eliminations: "1r4c6,1r6c8",
      pattern: "1r4c7,9r4c7,9r7c7,2r7c7,2r2c7,3r2c7,3r6c7,7r6c7,7r6c4,1r6c4",
      links:
        "1r4c7=9r4c7 9r4c7-9r7c7 9r7c7=2r7c7 2r7c7-2r2c7 2r2c7=3r2c7 3r2c7-3r6c7 3r6c7=7r6c7 7r6c7-7r6c4 7r6c4=1r6c4",
      isWorded: [true, true, false],
    },
    {
      technique: "pointing",
      placements: "",
      eliminations: "7r5c8,7r5c9",
      pattern: "7r5c4,7r5c5",
      houses: "box 5",
      covers: "row 5",
      isWorded: [true, false, false],
    },
    {
      technique: "xy-chain",
      placements: "",
      eliminations: "2r4c6",
      pattern: "2r2c6,3r2c6,3r2c7,2r2c7,2r7c7,9r7c7,9r4c7,1r4c7,1r4c8,2r4c8",
      links:
        "2r2c6=3r2c6 3r2c6-3r2c7 3r2c7=2r2c7 2r2c7-2r7c7 2r7c7=9r7c7 9r7c7-9r4c7 9r4c7=1r4c7 1r4c7-1r4c8 1r4c8=2r4c8",
      isWorded: [true, true, false],
    },
    {
      technique: "pointing",
      placements: "",
      eliminations: "2r5c2,2r5c8",
      pattern: "2r5c5,2r5c6",
      houses: "box 5",
      covers: "row 5",
      isWorded: [true, false, false],
    },
    {
      technique: "aic",
      placements: "",
      eliminations: "1r9c9",
      pattern: "1r8c7,7r8c7,7r6c7,3r6c7,3r2c7,3r1c8,1r1c8,1r1c9",
      links: "1r8c7=7r8c7 7r8c7-7r6c7 7r6c7=3r6c7 3r6c7-3r2c7 3r2c7=3r1c8 3r1c8-1r1c8 1r1c8=1r1c9",
      isWorded: [true, true, false],
    },
    {
      technique: "w-wing",
      placements: "",
      eliminations: "7r1c9",
      pattern: "7r1c5,5r1c5,5r1c7,5r9c7,5r9c9,7r9c9",
      houses: "column 7",
      links: "7r1c5=5r1c5 5r1c5-5r1c7 5r1c7=5r9c7 5r9c7-5r9c9 5r9c9=7r9c9",
      isWorded: [true, true, false],
    },
    {
      technique: "xy-chain",
      placements: "",
      eliminations: "2r3c5,2r5c6",
      pattern:
        "2r2c6,3r2c6,3r2c7,2r2c7,2r7c7,9r7c7,9r4c7,1r4c7,1r8c7,7r8c7,7r9c9,5r9c9,5r9c7,8r9c7,8r1c7,5r1c7,5r1c5,7r1c5,7r5c5,2r5c5",
      links:
        "2r2c6=3r2c6 3r2c6-3r2c7 3r2c7=2r2c7 2r2c7-2r7c7 2r7c7=9r7c7 9r7c7-9r4c7 9r4c7=1r4c7 1r4c7-1r8c7 1r8c7=7r8c7 7r8c7-7r9c9 7r9c9=5r9c9 5r9c9-5r9c7 5r9c7=8r9c7 8r9c7-8r1c7 8r1c7=5r1c7 5r1c7-5r1c5 5r1c5=7r1c5 7r1c5-7r5c5 7r5c5=2r5c5",
      isWorded: [true, true, false],
    },
    {
      technique: "pointing",
      placements: "",
      eliminations: "8r1c6,8r3c6",
      pattern: "8r4c6,8r5c6",
      houses: "box 5",
      covers: "column 6",
      isWorded: [true, false, false],
    },
    {
      technique: "xyz-wing",
      placements: "",
      eliminations: "5r3c9",
      pattern: "5r3c8,7r3c8,8r3c8,5r1c7,8r1c7,5r3c5,7r3c5",
      links: "8r3c8-8r1c7 8r1c7=5r1c7 7r3c8-7r3c5 7r3c5=5r3c5",
      isWorded: [true, false, false],
    },
    {
      technique: "xy-chain",
      placements: "",
      eliminations: "7r9c9",
      pattern: "7r3c9,2r3c9,2r3c6,9r3c6,9r8c6,1r8c6,1r8c7,7r8c7",
      links: "7r3c9=2r3c9 2r3c9-2r3c6 2r3c6=9r3c6 9r3c6-9r8c6 9r8c6=1r8c6 1r8c6-1r8c7 1r8c7=7r8c7",
      isWorded: [true, true, false],
    },
  ]);
});

await test("errors", () => {
  const { name, code, line, column, message } = refusal(() => engine.solve(HARD.replace("8", "!")));
  includes(
    { name, code, line, column },
    { name: "SudokuError", code: "unreadable", line: 1, column: 54 },
  );
  assert.ok(message.length > 0);
  const calls: Record<ErrorCode, (() => unknown)[]> = {
    unreadable: [() => engine.hint("junk"), () => engine.rate("")],
    "bad option": [
      () => engine.solve(7 as never),
      () => engine.solve(HARD, { noSuchOption: 1 } as never),
      () => engine.count(HARD, { limit: 0 }),
      () => engine.generate({ seed: -1 }),
      () => engine.generate({ size: 99 }),
      () => engine.generate({ technique: "no such technique" }),
      () => engine.generate({ level: "no such level" as never }),
      () => engine.hint(HARD, { depth: 9 as never }),
    ],
    impossible: [() => engine.generate({ clues: 10 })],
  };
  for (const [expected, refused] of Object.entries(calls)) {
    for (const call of refused) assert.equal(refusal(call).code, expected, String(call));
  }
  includes(new SudokuError({ code: "impossible", message: "No.", line: 1, column: 2 }).column, 2);
});

await test("printing", async () => {
  const printer: Printer = await loadPrinter({ wasm: import.meta.resolve("ninefold/print.wasm") });
  const font = readFileSync(
    new URL("../../../../crates/print/fonts/Inter-Regular.ttf", import.meta.url),
  );
  const options: PrintOptions = {
    paper: "6x9in",
    perPage: 2,
    book: true,
    title: "Tea",
    author: "Ninefold",
    answers: true,
    largePrint: false,
    marks: true,
    font,
    ...PATIENT,
  };
  const { bytes, warnings }: Pdf = printer.pdf([HARD, HARD] as const, options);
  assert.equal(new TextDecoder().decode(bytes.subarray(0, 5)), "%PDF-");
  assert.ok(warnings.some((warning) => warning.length > 0));
  includes(printer.pdf([SMALL]).warnings.length, 0);
  includes(
    [[TWO_SOLUTIONS], ["junk"], []].map((puzzles) => refusal(() => printer.pdf(puzzles)).code),
    ["impossible", "unreadable", "impossible"],
  );
  includes(refusal(() => printer.pdf([SMALL], { paper: "napkin" })).code, "bad option");
});
