import type { Job } from "../engine/job";

/** What a job is doing, with a way to stop it, or why it failed. */
export function JobStatus({ job }: { job: Job }) {
  const activity = job.activity.value;
  const error = job.error.value;
  if (error)
    return (
      <p class="problem" role="alert">
        {error}
      </p>
    );
  if (!activity) return null;
  return (
    <div class="working" role="status">
      <span class="spinner" />
      {activity}…
      <button type="button" class="quiet" onClick={job.cancel}>
        Cancel
      </button>
    </div>
  );
}
