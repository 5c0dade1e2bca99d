// The bytes of a file that was opened or dropped.

/** How much of a file is read: far more than its first 1,000 puzzles take, yet small in memory. */
const MAX_BYTES = 32_000_000;

async function isGzip(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/** Stops soon after `MAX_BYTES`, since a small file may expand to any size. */
async function unpacked(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0; size < MAX_BYTES;) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(parts);
}

function refuseGzip(): never {
  throw new Error("this gzip file is damaged, or is several joined together; unpack it first");
}

/** The start of a file. The browser unpacks gzip, so that the engine's download need not. */
export async function startOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const contents = (await isGzip(file)) ? await unpacked(file).catch(refuseGzip) : file;
  return new Uint8Array(await contents.slice(0, MAX_BYTES).arrayBuffer());
}
