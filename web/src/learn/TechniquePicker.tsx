import { useEffect, useId } from "preact/hooks";
import { Job } from "../engine/job";
import { loadTechniques, techniques } from "../engine/techniques";
import { JobStatus } from "../widgets/JobStatus";
import { showExample, studied } from "./lesson";
import { examples, loadExamples } from "./library";
import { practise, preparing } from "./practice";

const listing = new Job();

export function TechniquePicker() {
  const id = useId();
  useEffect(() => {
    listing.start("Loading the techniques", async () => {
      await Promise.all([loadTechniques(), loadExamples()]);
    });
  }, []);
  const { technique } = studied.value;
  const offered = techniques.value.filter(({ name }) => examples.value[name]);
  const group = (label: string, isClassic: boolean) => (
    <optgroup label={label}>
      {offered
        .filter((it) => it.onPlayersLadder === isClassic)
        .map(({ name, title }) => (
          <option key={name} value={name} selected={name === technique}>
            {title}
          </option>
        ))}
    </optgroup>
  );
  return (
    <section class="card" aria-label="Techniques">
      <div class="field">
        <label for={id}>Learn a technique</label>
        <select
          id={id}
          onChange={(event) => (studied.value = { technique: event.currentTarget.value, shown: 0 })}
        >
          {group("Classic, from the easiest", true)}
          {group("For variants", false)}
        </select>
      </div>
      <p class="muted">{offered.find(({ name }) => name === technique)?.summary}</p>
      <div class="pair">
        <button onClick={showExample}>Show an example</button>
        <button onClick={() => practise(technique)}>Practise it</button>
      </div>
      <JobStatus job={listing} />
      <JobStatus job={preparing} />
    </section>
  );
}
