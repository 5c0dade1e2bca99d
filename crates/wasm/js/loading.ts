// Finds a module's bytes, in a browser or in Node.

export interface LoadOptions {
  /** The module's address or bytes, for a bundler that does not copy it beside the code. */
  wasm?: string | URL | ArrayBuffer | Uint8Array;
}

type Source = NonNullable<LoadOptions["wasm"]>;
type Initialise = (options: { module_or_path: Response | BufferSource }) => Promise<unknown>;

interface NodeProcess {
  getBuiltinModule?: (name: "node:fs/promises") => { readFile(url: URL): Promise<BufferSource> };
}

async function open(source: Source): Promise<Response | BufferSource> {
  if (typeof source !== "string" && !(source instanceof URL)) return source as BufferSource;
  // An import would make bundlers look for Node's modules in a browser build.
  const { process } = globalThis as { process?: NodeProcess };
  if (process?.getBuiltinModule && String(source).startsWith("file:")) {
    return process.getBuiltinModule("node:fs/promises").readFile(new URL(source));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${response.url}: HTTP ${String(response.status)}`);
  return response;
}

/** Starts a module once, however often it is asked for. A failed start may be tried again. */
export function loader(initialise: Initialise): (source: Source) => Promise<unknown> {
  let started: Promise<unknown> | undefined;
  return (source) =>
    (started ??= open(source)
      .then((bytes) => initialise({ module_or_path: bytes }))
      .catch((error: unknown) => {
        started = undefined;
        throw error;
      }));
}
