// The options and spellings that only JavaScript has.

/** One value; the lowest and the highest, with null for an open end; or the same as text. */
export type Span<T extends string | number> =
  T | readonly [T | null, T | null] | `${T}-${T}` | `${T}+`;

export interface LoadOptions {
  /** The module's address or bytes, or in Node its path, if it is not beside the code. */
  wasm?: string | URL | ArrayBuffer | Uint8Array;
}

export interface SearchOptions {
  /** Gives up once the call has taken this long. The default never does. */
  timeoutMs?: number;
}
