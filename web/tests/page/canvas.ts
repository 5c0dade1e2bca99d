import type { Locator } from "@playwright/test";
import { loadScanner } from "ninefold/scan";

/** The large digits of the first grid on a canvas, as the picture reader sees them. */
export async function digitsDrawn(canvas: Locator): Promise<string> {
  // Firefox would block the style that a screenshot adds to the page.
  const address = await canvas.evaluate((drawn: HTMLCanvasElement) => drawn.toDataURL());
  const [scan] = (await loadScanner()).scan(Buffer.from(address.replace(/^.*,/, ""), "base64"));
  if (scan.status !== "read") throw new Error(scan.reason);
  return scan.digits;
}
