import { useEffect } from "preact/hooks";
import { Board, EmptyBoard } from "../board/Board";
import { JobStatus } from "../widgets/JobStatus";
import { Rules } from "../widgets/Rules";
import { Stepper } from "./Stepper";
import { TechniquePicker } from "./TechniquePicker";
import { type Lesson, explaining, lesson, resumeLesson, stepIndex, walk } from "./lesson";

function LessonBoard({ grid, positions }: Lesson) {
  const { entries, marks } = positions[stepIndex.value] ?? {};
  return (
    <Board grid={grid} entries={entries} marks={marks} annotation={walk.value?.annotation.value} />
  );
}

export function LearnView() {
  useEffect(resumeLesson, []);
  const current = lesson.value;
  return (
    <div class="workspace lesson">
      <div class="headline spread">
        <h1>{current?.caption.title ?? "Step by step"}</h1>
      </div>
      {current ? <LessonBoard {...current} /> : <EmptyBoard />}
      <div class="panel">
        {current && <Stepper lesson={current} />}
        <JobStatus job={explaining} />
        <TechniquePicker />
        {current && <Rules grid={current.grid} caption={current.caption} />}
      </div>
    </div>
  );
}
