import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { annotateStep } from "../board/annotation";
import { techniques } from "../engine/techniques";
import { JobStatus } from "../widgets/JobStatus";
import { Select } from "../widgets/fields";
import { Stepper } from "./Stepper";
import { type Lesson, explaining, lesson, stepIndex } from "./lesson";
import { practise, preparing, showExample } from "./practice";

const chosen = signal("xy-wing");

function TechniquePicker() {
  const offered = techniques.value.filter((technique) => technique.onPlayersLadder);
  const choices = offered.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <section class="card" aria-label="Techniques">
      <Select
        label="Learn a technique"
        choices={choices}
        value={chosen.value}
        onChange={(name) => (chosen.value = name)}
      />
      <p class="muted">{offered.find(({ name }) => name === chosen.value)?.summary}</p>
      <div class="pair">
        <button onClick={() => showExample(chosen.value)}>Show an example</button>
        <button onClick={() => practise(chosen.value)}>Practise it</button>
      </div>
      <JobStatus job={preparing} />
    </section>
  );
}

function LessonBoard({ grid, path, positions }: Lesson) {
  const position = positions[stepIndex.value];
  const step = path.steps[stepIndex.value];
  return (
    <Board
      grid={grid}
      entries={position?.entries}
      marks={position?.marks}
      annotation={step && annotateStep(grid, step)}
    />
  );
}

export function LearnView() {
  useEffect(() => {
    if (!lesson.value && !explaining.activity.value && !explaining.error.value)
      showExample(chosen.value);
  }, []);
  const current = lesson.value;
  useEffect(() => {
    scrollTo(0, 0);
  }, [current]);
  return (
    <div class="workspace">
      <div class="floating">
        <JobStatus job={explaining} />
      </div>
      <div class="headline spread">
        <h1>{current?.captioned.title ?? "Step by step"}</h1>
      </div>
      {current ? (
        <LessonBoard {...current} />
      ) : (
        <div class="board-area">
          <div class="board">
            <div class="cover" />
          </div>
        </div>
      )}
      <div class="panel">
        {current && <Stepper {...current} />}
        <TechniquePicker />
      </div>
    </div>
  );
}
