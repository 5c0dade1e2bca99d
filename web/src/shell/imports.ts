import { isForField } from "../board/keys";
import { readFile, readText } from "../solve/state";
import { show } from "./views";

function importData(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData("text/plain");
  // Text is preferred, since cells pasted from a spreadsheet also come with a picture of them.
  if (text ? isForField(event) : !file) return;
  event.preventDefault();
  if (text) readText(text);
  else if (file) readFile(file);
  show("solve");
}

/** Whatever is pasted or dropped on the page, outside a field, goes to the solver. */
export function acceptImports(): void {
  addEventListener("paste", (event) => importData(event, event.clipboardData));
  addEventListener("drop", (event) => importData(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
