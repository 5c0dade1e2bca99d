import { signal } from "@preact/signals";
import { sentence } from "../wording";

/** Work that the user can watch and cancel. Starting it again cancels the earlier run. */
export class Job {
  /** The progress message, such as "Rating". Undefined while the job is idle. */
  readonly activity = signal<string | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  #controller?: AbortController;

  start(activity: string, work: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.activity.value = activity;
    void work(signal)
      .catch((error: unknown) => {
        const message = error instanceof Error ? error.message : String(error);
        if (!signal.aborted) this.error.value = sentence(message);
      })
      .finally(() => {
        if (!signal.aborted) this.activity.value = undefined;
      });
  }

  cancel = (): void => {
    this.#controller?.abort();
    this.activity.value = undefined;
    this.error.value = undefined;
  };
}
