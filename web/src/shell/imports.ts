import { isForField } from "../board/keys";
import { readFile, readText } from "../solve/bench";
import { show } from "./views";

function take(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  // Pasting cells from a spreadsheet brings a picture of them too.
  if (text ? isForField(event) : !file) return;
  event.preventDefault();
  if (text) readText(text);
  else if (file) readFile(file);
  show("solve");
}

/** Whatever is pasted or dropped on the page, outside a field, goes to the solver. */
export function acceptImports(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
