import { Copy, Link } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CaptionedPuzzle } from "../game/caption";
import { linkTo } from "../shell/links";
import { Dialog } from "./Dialog";

function ShareDialog({ link, onClose }: { link: string; onClose: () => void }) {
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser would not copy it. Select the link, and copy it yourself.");
    }
  };
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <p class="muted">The link holds the whole puzzle, and none of your progress.</p>
      <label class="field">
        Link
        <input
          type="text"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button class="primary" onClick={() => void copy()}>
        <Copy />
        Copy link
      </button>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}

export function ShareButton({ captioned }: { captioned: CaptionedPuzzle }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        <Link />
        Share
      </button>
      {isOpen && <ShareDialog link={linkTo(captioned)} onClose={() => setOpen(false)} />}
    </>
  );
}
