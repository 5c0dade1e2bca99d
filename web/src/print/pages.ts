// Draws the pages of a PDF with PDF.js. That is large, so this file is loaded when it is first used.
// Its legacy build is the one for Safari and older browsers.

import { PDFWorker, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import ReaderWorker from "pdfjs-dist/legacy/build/pdf.worker.mjs?worker";

export interface Pages {
  /** The PDF that they are of. */
  bytes: Uint8Array;
  count: number;
  /** `index` is from 0, and `height` is in pixels. */
  draw(index: number, height: number): Promise<HTMLCanvasElement>;
  close(): void;
}

let reader: { worker: PDFWorker; failure: Promise<never> } | undefined;

function startReader() {
  const port = new ReaderWorker();
  const failure = new Promise<never>((_, reject) => {
    port.onerror = () => {
      reader = undefined;
      reject(new Error("PDF.js could not be loaded"));
    };
  });
  return { worker: PDFWorker.create({ port }), failure };
}

export async function openPages(bytes: Uint8Array): Promise<Pages> {
  const { worker, failure } = (reader ??= startReader());
  // PDF.js takes the bytes away, so it gets a copy. The content security policy allows no `eval`.
  const options = { data: bytes.slice(), worker, isEvalSupported: false, disableFontFace: true };
  const pdf = await Promise.race([getDocument(options).promise, failure]);
  return {
    bytes,
    count: pdf.numPages,
    async draw(index, height) {
      const page = await pdf.getPage(index + 1);
      const viewport = page.getViewport({ scale: height / page.getViewport({ scale: 1 }).height });
      const canvas = document.createElement("canvas");
      canvas.width = viewport.width;
      canvas.height = viewport.height;
      await page.render({ canvas, viewport }).promise;
      page.cleanup();
      return canvas;
    },
    close: () => void pdf.destroy(),
  };
}
