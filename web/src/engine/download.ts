export const NOT_DOWNLOADED =
  "this part of the page could not be downloaded; check the connection, and reload the page";

/** Throws an error that a player can act on, whatever kept a part of the page from loading. */
export function notDownloaded(cause?: unknown): never {
  throw new Error(NOT_DOWNLOADED, { cause });
}
