import { CircleCheck, CircleX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { techniqueTitle, techniques } from "../engine/techniques";
import type { Grid } from "../game/grid";
import type { Session } from "../game/session";
import { type Exercise, exerciseOf } from "../learn/exercise";
import type { Change, Verdict } from "../learn/judge";
import { practise, preparing } from "../learn/practice";
import { JobStatus } from "../widgets/JobStatus";
import { cellName, counted } from "../wording";

function claim(grid: Grid, change: Change): string {
  return `${cellName(change)} ${change.isEntry ? "is" : "is not"} ${grid.symbol(change.digit)}`;
}

function task({ practice }: Exercise): string {
  return practice.placements.length ? "Write in its digit." : "Pencil out what it rules out.";
}

function wording(exercise: Exercise): [heading: string, text: string] {
  const { session, practice } = exercise;
  const verdict = exercise.verdict.value;
  const title = techniqueTitle(practice.technique);
  switch (verdict?.kind) {
    case "found":
      return ["Well spotted", session.grid.spell(verdict.move.text ?? "Play on, or try another.")];
    case "mistake": {
      const { change } = verdict;
      const [cell, digit] = [cellName(change), session.grid.symbol(change.digit)];
      const fault = change.isEntry
        ? `${digit} is wrong in ${cell}`
        : `${digit} must stay in ${cell}`;
      return ["That is a mistake", `The ${fault}. Undo that, and look again.`];
    }
    case "stray":
      return [
        "Right, but not by this technique",
        `It is true that ${claim(session.grid, verdict.change)}, but ${title} does not show it here.`,
      ];
    case "begun":
      return ["Good so far", `The same move makes ${counted(verdict.left, "more change")}.`];
    default: {
      const { summary = "" } = techniques.value.find((it) => it.name === practice.technique) ?? {};
      return [`Find the next step: ${title}`, `${summary} ${task(exercise)}`];
    }
  }
}

const COLOURS: Partial<Record<Verdict["kind"], string>> = {
  found: "good",
  mistake: "bad",
  stray: "doubtful",
};

function Card({ exercise }: { exercise: Exercise }) {
  useEffect(() => exercise.begin(), [exercise]);
  const kind = exercise.verdict.value?.kind;
  const [heading, text] = wording(exercise);
  const isUntouched = !kind || kind === "untouched";
  return (
    <section class="card" aria-label="Practice">
      <div class="telling" aria-live="polite">
        <h2 class={kind && COLOURS[kind]}>
          {kind === "found" && <CircleCheck />}
          {kind === "mistake" && <CircleX />}
          {heading}
        </h2>
        <p>{text}</p>
      </div>
      <div class="pair">
        {!exercise.session.isSolved.value && (
          <button aria-disabled={isUntouched} onClick={isUntouched ? undefined : exercise.retry}>
            Try again
          </button>
        )}
        <button onClick={() => practise(exercise.practice.technique)}>Another like this</button>
      </div>
      {!kind && <JobStatus job={exercise.job} />}
      <JobStatus job={preparing} />
    </section>
  );
}

export function PracticeCard({ session }: { session: Session }) {
  const exercise = exerciseOf(session);
  return exercise ? <Card exercise={exercise} /> : null;
}

/** The card's heading, for the top of a screen that is too small to show the card with the board. */
export function PracticeLine({ session }: { session: Session }) {
  const exercise = exerciseOf(session);
  if (!exercise) return null;
  const kind = exercise.verdict.value?.kind ?? "untouched";
  return (
    <p class={`practice-line ${COLOURS[kind] ?? ""}`} aria-hidden="true">
      {kind === "untouched" ? task(exercise) : wording(exercise)[0]}
    </p>
  );
}
