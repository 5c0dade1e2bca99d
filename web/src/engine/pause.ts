/**
 * Waits to see whether the user types on, and throws if that has cancelled the job. It comes before
 * a search, since each search that a keystroke cancels ends a worker.
 */
export async function pauseForTyping(signal: AbortSignal, milliseconds = 120): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
