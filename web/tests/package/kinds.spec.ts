// The page's menu of new puzzles, held against the engine.

import { expect, test } from "@playwright/test";
import { load } from "ninefold";
import { KINDS, generateOptions, levelChoices, offered, sizeChoices } from "../../src/game/kinds";

test("the engine refuses nothing that the page offers", async () => {
  const engine = await load();
  for (const variant of KINDS) {
    for (const { value: size } of sizeChoices(variant)) {
      for (const { value: level } of levelChoices(variant, size)) {
        const options = { ...generateOptions({ variant, size, level }), seed: 1, timeoutMs: 1 };
        expect(() => engine.generate(options), `${level} ${size} ${variant}`).not.toThrow();
      }
    }
  }
});

test("a request that is not offered becomes one that is", () => {
  expect(offered({ variant: "windoku", size: 6, level: "hard" })).toMatchObject({ size: 9 });
  expect(offered({ variant: "jigsaw", size: 4, level: "medium" }).level).toBe("easy");
  expect(offered({ variant: "little-killer", size: 9, level: "expert" }).level).toBe("hard");
});
