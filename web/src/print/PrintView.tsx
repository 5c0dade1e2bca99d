import { Download } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { JobStatus } from "../widgets/JobStatus";
import { counted, sentence } from "../wording";
import { PageFields } from "./PageFields";
import { Preview } from "./Preview";
import { PuzzleFields } from "./PuzzleFields";
import {
  downloadPdf,
  downloaded,
  makePdf,
  printing,
  printout,
  request,
  stopPreviewing,
} from "./state";

export function PrintView() {
  useLayoutEffect(makePdf, [request.value]);
  useLayoutEffect(() => stopPreviewing, []);
  const made = printout.value;
  return (
    <>
      <div class="workspace print">
        <div class="headline spread">
          <h1>Print sheets or a book</h1>
        </div>
        <Preview />
        <div class="panel">
          <PuzzleFields />
          <PageFields />
        </div>
      </div>
      <div class="download" tabIndex={-1}>
        <JobStatus job={printing} />
        <div class="outcome" role="status">
          {made?.warnings.map((warning) => (
            <p key={warning} class="warning">
              {sentence(warning)}
            </p>
          ))}
          {made && downloaded.value === made && (
            <p class="muted">
              Made {made.name}, with {counted(made.count, "puzzle")}.
            </p>
          )}
        </div>
        <button class="primary" onClick={downloadPdf}>
          <Download />
          Download PDF
        </button>
      </div>
    </>
  );
}
