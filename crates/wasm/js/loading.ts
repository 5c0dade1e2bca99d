// Finds a module's bytes, in a browser or in Node.

import { checked, misuse, refuseUnknown } from "./boundary.js";
import type { LoadOptions } from "./types.js";

type Source = NonNullable<LoadOptions["wasm"]>;
type Initialise = (options: { module_or_path: Response | BufferSource }) => Promise<unknown>;

interface NodeProcess {
  getBuiltinModule?: (name: "node:fs/promises") => {
    readFile(path: string | URL): Promise<BufferSource>;
  };
}

function sourceOf(options: LoadOptions, usual: URL): Source {
  refuseUnknown(checked(options), "option", ["wasm"]);
  const { wasm = usual } = options;
  const isSource = [URL, ArrayBuffer, Uint8Array].some((kind) => wasm instanceof kind);
  if (!isSource && typeof wasm !== "string") throw misuse("wasm", "an address or bytes", wasm);
  return wasm;
}

async function open(source: Source): Promise<Response | BufferSource> {
  if (typeof source !== "string" && !(source instanceof URL)) return source as BufferSource;
  // An import would make bundlers look for Node's modules in a browser build.
  const { process } = globalThis as { process?: NodeProcess };
  const [files, address] = [process?.getBuiltinModule?.("node:fs/promises"), String(source)];
  if (files && address.startsWith("file:")) return files.readFile(new URL(address));
  // A scheme has two letters or more, and a Windows drive one.
  if (files && !("location" in globalThis) && !/^\w{2,}:/.test(address)) {
    return files.readFile(address);
  }
  const response = await fetch(source);
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && !isPage) return response;
  const found = response.ok ? "it is a web page" : `HTTP ${String(response.status)}`;
  throw new Error(`cannot load ${response.url}: ${found}; give the module's address as { wasm }`);
}

/** Before version 8, Vite's dev server moves a package's JavaScript and leaves its modules behind. */
function inPackage(address: URL): URL {
  return new URL(address.href.replace("/.vite/deps/generated/", "/ninefold/dist/generated/"));
}

/** Starts a module once, however often it is asked for. A failed start may be tried again. */
export function loader(initialise: Initialise) {
  let started: Promise<unknown> | undefined;
  return (options: LoadOptions, usual: URL): Promise<unknown> => {
    const source = sourceOf(options, inPackage(usual));
    return (started ??= open(source)
      .then((bytes) => initialise({ module_or_path: bytes }))
      .catch((error: unknown) => {
        started = undefined;
        throw error;
      }));
  };
}
