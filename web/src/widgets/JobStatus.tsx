import { X } from "lucide-preact";
import type { Job } from "../engine/job";

/** What a job is doing, with a way to stop it, or why it failed. It lies at the screen's foot. */
export function JobStatus({ job }: { job: Job }) {
  const activity = job.activity.value;
  const error = job.error.value;
  if (error)
    return (
      <div key="error" class="job failed" role="alert">
        {error}
        <button type="button" class="icon" aria-label="Dismiss" onClick={job.cancel}>
          <X />
        </button>
      </div>
    );
  if (!activity) return null;
  return (
    <div class="job working" role="status">
      <span class="spinner" />
      {activity}…
      <button type="button" class="quiet" onClick={job.cancel}>
        Cancel
      </button>
    </div>
  );
}
