// The engine runs in workers. A search cannot hear messages, so cancelling it ends its worker.

import { wrap } from "comlink";
import type { Printer } from "ninefold/print";
import type { PageEngine } from "./page";
import type { Modules } from "./worker";

/** A module as seen across a worker's boundary. Comlink's own type splits a union into promises. */
type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...input: infer Input) => infer Output
    ? (...input: Input) => Promise<Output>
    : Promise<Module[Name]>;
};
type Task<Module, T> = (module: Remote<Module>) => Promise<T>;

/** Whether the engine turned the input down, as opposed to failing. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "SudokuError";
}

class Runner {
  isAlive = true;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #modules = wrap<Modules>(this.#worker);
  readonly #waiting = new Set<(reason: unknown) => void>();
  #engine?: Promise<Remote<PageEngine>>;
  #printer?: Promise<Remote<Printer>>;

  constructor() {
    this.#worker.onerror = () => this.end(new Error("the engine could not be loaded"));
  }

  engine = () => (this.#engine ??= this.#modules.engine());
  printer = () => (this.#printer ??= this.#modules.printer());

  async run<T>(work: () => Promise<T>): Promise<T> {
    let fail: (reason: unknown) => void = () => undefined;
    const ended = new Promise<never>((_, reject) => (fail = reject));
    this.#waiting.add(fail);
    try {
      return await Promise.race([work(), ended]);
    } catch (error) {
      // A module that has trapped cannot be trusted again.
      if (!isRefusal(error)) this.end(error);
      throw error;
    } finally {
      this.#waiting.delete(fail);
    }
  }

  end(reason?: unknown): void {
    this.isAlive = false;
    this.#worker.terminate();
    this.#waiting.forEach((fail) => fail(reason));
  }
}

let glancer: Runner | undefined;
let spare: Runner | undefined;

/** For calls that never search. They share a worker, and so never wait behind one that does. */
export function glance<T>(task: Task<PageEngine, T>): Promise<T> {
  const runner = glancer?.isAlive ? glancer : (glancer = new Runner());
  return runner.run(async () => task(await runner.engine()));
}

async function alone<T>(signal: AbortSignal, work: (runner: Runner) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const runner = spare?.isAlive ? spare : new Runner();
  spare = undefined;
  const cancel = () => runner.end(signal.reason);
  signal.addEventListener("abort", cancel);
  try {
    return await runner.run(() => work(runner));
  } finally {
    signal.removeEventListener("abort", cancel);
    keepAsSpare(runner);
  }
}

function keepAsSpare(runner: Runner): void {
  if (spare?.isAlive) runner.end();
  else spare = runner;
}

/** For calls that may take long. */
export function search<T>(signal: AbortSignal, task: Task<PageEngine, T>): Promise<T> {
  return alone(signal, async (runner) => task(await runner.engine()));
}

export function typeset<T>(signal: AbortSignal, task: Task<Printer, T>): Promise<T> {
  return alone(signal, async (runner) => task(await runner.printer()));
}
