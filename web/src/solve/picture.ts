// Decodes and scans a photograph or a screenshot.

import type { Scan } from "ninefold/scan";
import { scannerCall } from "../engine/client";

/** Enough for a page of twelve grids, and well within what a phone allows a canvas. */
const MOST_PIXELS = 8_000_000;

const PICTURE_NAME = /\.(jpe?g|png|webp|hei[cf]|avif|gif|tiff?|bmp)$/i;

export interface ScannedPicture {
  /** The pixels that the scans' corners refer to. There are none if the file is not decoded. */
  pixels?: HTMLCanvasElement;
  scans: Scan[];
}

/**
 * The browser decodes the picture, and not the scanner. So both see it the same way up, and Safari
 * also takes an iPhone's HEIC files.
 */
async function decode(file: Blob): Promise<CanvasRenderingContext2D | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no room for the picture");
  // A transparent picture is taken to lie on white paper.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/** Returns undefined if the file is no picture. */
export async function scanPicture(
  signal: AbortSignal,
  file: Blob,
  name: string,
): Promise<ScannedPicture | undefined> {
  const context = await decode(file);
  if (!context && !PICTURE_NAME.test(name)) return undefined;
  const pixels = context?.canvas;
  // Given the bytes of a file that the browser cannot decode, the scanner says what is wrong.
  const picture = pixels
    ? context.getImageData(0, 0, pixels.width, pixels.height)
    : await file.arrayBuffer();
  return { pixels, scans: await scannerCall(signal, (scanner) => scanner.scan(picture)) };
}
