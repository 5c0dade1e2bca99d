import { isForField } from "../board/keys";
import { chooseFont } from "../print/state";
import { importFile, importText } from "../solve/state";
import { show } from "./views";

const FONT_NAME = /\.(ttf|otf|ttc|otc|woff2?)$/i;

function takeFile(event: Event, file: File): void {
  event.preventDefault();
  const isFont = FONT_NAME.test(file.name);
  if (isFont) void chooseFont(file);
  else importFile(file);
  show(isFont ? "print" : "solve");
}

function take(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData("text/plain");
  // Cells pasted from a spreadsheet also come with a picture of them. A file comes with its name or
  // its address.
  if (file && (!text || text.endsWith(file.name) || event.type === "drop")) takeFile(event, file);
  else if (text?.trim() && !isForField(event)) {
    event.preventDefault();
    importText(text);
    show("solve");
  }
}

/** A font that is pasted or dropped on the page goes to Print, and anything else to Solve. */
export function acceptImports(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
