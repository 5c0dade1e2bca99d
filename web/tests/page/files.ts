// Ways to hand the page a file or a paste.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export interface TestFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const textFile = (name: string, contents: string | Buffer): TestFile => ({
  name,
  mimeType: "",
  buffer: Buffer.from(contents),
});

/** A file of this repository, by its path under `crates`. */
export function crateFile(path: string): TestFile {
  const contents = readFileSync(new URL(`../../../crates/${path}`, import.meta.url));
  return textFile(path.replace(/.*\//, ""), contents);
}

export const picture = (name: string) => crateFile(`vision/tests/data/${name}`);

/** Pastes or drops text or a file on the page, outside any field. */
export async function transfer(page: Page, type: "paste" | "drop", what: string | TestFile) {
  const sent =
    typeof what === "string" ? what : ([what.name, what.buffer.toString("base64")] as const);
  await page.evaluate(
    ([type, sent]) => {
      const data = new DataTransfer();
      if (typeof sent === "string") data.setData("text/plain", sent);
      else {
        const bytes = Uint8Array.from(atob(sent[1]), (byte) => byte.charCodeAt(0));
        data.items.add(new File([bytes], sent[0]));
      }
      // Firefox empties the data of a ClipboardEvent that a script makes.
      const event = new Event(type, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(
        Object.assign(event, { clipboardData: data, dataTransfer: data }),
      );
    },
    [type, sent] as const,
  );
}
