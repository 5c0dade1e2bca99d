import type { ComponentChildren } from "preact";
import { Chip } from "./Chip";
import type { Tone, Truth } from "./annotation";
import type { MarkAppearance } from "./scene";
import { candidateKey, isColouring } from "./statements";
import type { Walk } from "./walk";

type Entry = [label: string, sign: ComponentChildren, isUsed: boolean];

const chip = (look: Omit<MarkAppearance, "digit">) => (
  <Chip at={{ x: 0, y: 0 }} radius={7} {...look} />
);

const link = (kind: string) => (
  <g class={`link ${kind}`}>
    <path class="line" d="M-9 0H9" />
  </g>
);

const outline = (tone: string) => (
  <g class="outlines">
    <path class={tone} d="M-7-7H7V7H-7z" />
  </g>
);

/** The key to the colours, shapes and lines that are on the board. */
export function Legend({ walk }: { walk: Walk }) {
  const {
    highlights = [],
    truths = [],
    starts = [],
    outlines = [],
    links = [],
  } = walk.annotation.value;
  const tones = new Map(
    highlights.flatMap(({ tone, candidates }) => candidates.map((it) => [candidateKey(it), tone])),
  );
  for (const { candidate } of truths) tones.delete(candidateKey(candidate));
  const hasTone = (tone: Tone) => [...tones.values()].includes(tone);
  const hasTruth = (truth: Truth) => truths.some((it) => it.truth === truth);
  const hasColours = isColouring(walk.step) && hasTone("group-1");
  const hasGroups = links.some((it) => it.from.length + it.to.length > 2);
  const isBothInOneCase = walk.at.value !== undefined || walk.cases.length === 1;
  const sets = outlines.filter((it) => it.tone !== "clue");
  const hasLetters = /\bset A\b/i.test(walk.step.text);
  const setName = (at: number) => (hasLetters ? `Set ${String.fromCharCode(65 + at)}` : "Set");
  const entries: Entry[] = [
    ["Start", chip({ isStart: true }), starts.length > 0],
    ["True", chip({ truth: "true" }), hasTruth("true")],
    ["False", chip({ truth: "false" }), hasTruth("false")],
    [
      isBothInOneCase ? "True and false" : "Differs by case",
      chip({ truth: "both" }),
      hasTruth("both"),
    ],
    ["Pattern", chip({ tone: "pattern" }), hasTone("pattern")],
    ["To come", chip({ tone: "ahead" }), hasTone("ahead")],
    ["First colour", chip({ tone: "group-0" }), hasColours],
    ["Second colour", chip({ tone: "group-1" }), hasColours],
    ["Fin or extra", chip({ tone: "extra" }), hasTone("extra")],
    ["Write in", chip({ tone: "place" }), hasTone("place")],
    ["Rub out", chip({ tone: "remove" }), walk.step.eliminations.length > 0],
    ["Strong link", link("strong"), links.some((it) => it.strong)],
    ["Weak link", link("weak"), links.some((it) => !it.strong)],
    ["Group", <path class="tie" d="M-6 0H6" stroke-width={7} />, hasGroups],
    ...sets.map(({ tone }, at): Entry => [setName(at), outline(tone), at === 0 || hasLetters]),
    ["Cells used", outline("clue"), outlines.some((it) => it.tone === "clue")],
  ];
  return (
    <ul class="legend" aria-label="Key">
      {entries
        .filter(([, , isUsed]) => isUsed)
        .map(([label, sign]) => (
          <li key={label}>
            <svg viewBox="-11 -11 22 22" aria-hidden="true">
              {sign}
            </svg>
            {label}
          </li>
        ))}
    </ul>
  );
}
