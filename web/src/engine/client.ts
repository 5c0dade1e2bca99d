// The engine runs in web workers. A worker handles no messages while it searches, so the only way
// to cancel a search is to terminate its worker.

import { wrap } from "comlink";
import type { Outcome } from "ninefold";
import type { Printer } from "ninefold/print";
import type { Scanner } from "ninefold/scan";
import { NOT_DOWNLOADED } from "./download";
import { type ClassicEngine, type PageEngine, isClassicLine } from "./page";
import type { Modules } from "./worker";

/**
 * A module whose calls go to a worker, and so return promises. Comlink's own `Remote` would turn a
 * result of type `A | B` into `Promise<A> | Promise<B>`.
 */
type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...input: infer Input) => infer Output
    ? (...input: Input) => Promise<Output>
    : Promise<Module[Name]>;
};
type Task<Module, T> = (module: Remote<Module>) => Promise<T>;

/** Whether the engine rejected the input, as opposed to crashing. */
export function isSudokuError(error: unknown): error is Error {
  return error instanceof Error && error.name === "SudokuError";
}

class EngineWorker {
  isAlive = true;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #modules = wrap<Modules>(this.#worker);
  readonly #waiting = new Set<(reason: unknown) => void>();
  #board?: Promise<Remote<ClassicEngine>>;
  #engine?: Promise<Remote<PageEngine>>;
  #printer?: Promise<Remote<Printer>>;
  #scanner?: Promise<Remote<Scanner>>;

  constructor() {
    this.#worker.onerror = () => this.end(new Error(NOT_DOWNLOADED));
  }

  board = () => (this.#board ??= this.#modules.board());
  engine = () => (this.#engine ??= this.#modules.engine());
  printer = () => (this.#printer ??= this.#modules.printer());
  scanner = () => (this.#scanner ??= this.#modules.scanner());

  async run<T>(work: () => Promise<T>): Promise<T> {
    let fail: (reason: unknown) => void = () => undefined;
    const ended = new Promise<never>((_, reject) => (fail = reject));
    this.#waiting.add(fail);
    try {
      return await Promise.race([work(), ended]);
    } catch (error) {
      // After a WebAssembly trap, the memory of the module may be inconsistent.
      if (!isSudokuError(error)) this.end(error);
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

let sharedWorker: EngineWorker | undefined;
let idleWorker: EngineWorker | undefined;

/** Runs a call that is never slow. Such calls share one worker, so no search can hold them up. */
export function quickCall<T>(task: Task<ClassicEngine, T>): Promise<T> {
  if (!sharedWorker?.isAlive) sharedWorker = new EngineWorker();
  const worker = sharedWorker;
  return worker.run(async () => task(await worker.board()));
}

/** Runs `work` in a worker of its own, which is terminated if `signal` aborts. */
async function inOwnWorker<T>(
  signal: AbortSignal,
  work: (worker: EngineWorker) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = idleWorker?.isAlive ? idleWorker : new EngineWorker();
  idleWorker = undefined;
  const cancel = () => worker.end(signal.reason);
  signal.addEventListener("abort", cancel);
  try {
    return await worker.run(() => work(worker));
  } finally {
    signal.removeEventListener("abort", cancel);
    releaseWorker(worker);
  }
}

/** Keeps one idle worker, so that the next long call need not load the engine again. */
function releaseWorker(worker: EngineWorker): void {
  if (idleWorker?.isAlive) worker.end();
  else idleWorker = worker;
}

/** Runs a call to the engine that may take long, and can be cancelled. */
export function longCall<T>(signal: AbortSignal, task: Task<PageEngine, T>): Promise<T> {
  return inOwnWorker(signal, async (worker) => task(await worker.engine()));
}

/** Solves a puzzle. A classic one takes no time, and does not need the whole engine. */
export function solve(signal: AbortSignal, puzzle: string): Promise<Outcome> {
  if (isClassicLine(puzzle)) return quickCall((engine) => engine.solve(puzzle));
  return longCall(signal, (engine) => engine.solve(puzzle));
}

/** Runs a call to the PDF printer, which can be cancelled. */
export function printerCall<T>(signal: AbortSignal, task: Task<Printer, T>): Promise<T> {
  return inOwnWorker(signal, async (worker) => task(await worker.printer()));
}

/** Runs a call to the picture reader, which can be cancelled. */
export function scannerCall<T>(signal: AbortSignal, task: Task<Scanner, T>): Promise<T> {
  return inOwnWorker(signal, async (worker) => task(await worker.scanner()));
}
