import { useEffect, useRef, useState } from "preact/hooks";
import { Pager } from "../widgets/Pager";
import type { Pages } from "./pages";
import { type Printout, lastPrintout, makePdf, printing, printout } from "./state";

/** The pages of a PDF, once it is open. */
function usePages(pdf: Printout | undefined, onFailure: () => void): Pages | undefined {
  const [pages, setPages] = useState<Pages>();
  useEffect(() => {
    if (!pdf) return undefined;
    let isWanted = true;
    import("./pages")
      .then(({ openPages }) => openPages(pdf.bytes))
      .then((opened) => (isWanted ? setPages(opened) : opened.close()), onFailure);
    return () => (isWanted = false);
  }, [pdf]);
  useEffect(() => () => pages?.close(), [pages]);
  return pages?.bytes === pdf?.bytes ? pages : undefined;
}

/** Beyond this many pages, a slider saves turning them one by one. */
const MOST_TURNED_PAGES = 8;

function PageTurner(props: { index: number; count: number; onTurn: (index: number) => void }) {
  const { index, count, onTurn } = props;
  return (
    <div class="turner">
      <Pager noun="page" {...props} />
      {count > MOST_TURNED_PAGES && (
        <input
          type="range"
          aria-label="Go to page"
          min={1}
          max={count}
          value={index + 1}
          onChange={(event) => onTurn(event.currentTarget.valueAsNumber - 1)}
        />
      )}
    </div>
  );
}

/** The pages of the very PDF that is downloaded, one at a time. */
export function Preview() {
  const frame = useRef<HTMLDivElement>(null);
  const [wantedIndex, setIndex] = useState(0);
  const [drawn, setDrawn] = useState<{ of: Printout; index: number; count: number }>();
  const [failed, setFailed] = useState<Printout>();
  const pdf = lastPrintout.value;
  const pages = usePages(pdf, () => setFailed(pdf));

  useEffect(() => {
    if (!pages || !pdf || !frame.current) return undefined;
    let isWanted = true;
    const { count } = pages;
    const index = Math.min(wantedIndex, count - 1);
    // Twice the screen's pixels, so that it can be pinched larger.
    pages.draw(index, frame.current.clientHeight * devicePixelRatio * 2).then(
      (canvas) => {
        if (!isWanted) return;
        frame.current?.replaceChildren(canvas);
        setDrawn({ of: pdf, index, count });
      },
      () => isWanted && setFailed(pdf),
    );
    return () => (isWanted = false);
  }, [pages, wantedIndex]);

  const isCurrent = drawn !== undefined && drawn.of === printout.value;
  const isStopped = !printout.value && !printing.activity.value && !printing.error.value;
  return (
    <section class="board-area preview" aria-label="Preview" tabIndex={-1}>
      <div
        ref={frame}
        class={isCurrent ? "page" : "page outdated"}
        role="img"
        aria-label={isCurrent ? `Page ${drawn.index + 1}` : "The page is not made yet"}
      />
      {pdf && failed === pdf && (
        <p class="problem" role="alert">
          The preview could not be drawn, but the PDF can be downloaded.
        </p>
      )}
      {isStopped && <button onClick={makePdf}>Make the pages</button>}
      {drawn && (
        <PageTurner
          index={Math.min(wantedIndex, drawn.count - 1)}
          count={drawn.count}
          onTurn={setIndex}
        />
      )}
    </section>
  );
}
