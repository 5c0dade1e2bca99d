import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { LearnView } from "../learn/LearnView";
import { PlayView } from "../play/PlayView";
import { PrintView } from "../print/PrintView";
import { SolveView } from "../solve/SolveView";
import { capitalised } from "../wording";
import { ThemeButton } from "./ThemeButton";
import { dismiss, notices } from "./notices";
import { VIEWS, view } from "./views";

const PAGES = { play: PlayView, solve: SolveView, learn: LearnView, print: PrintView };

export function App() {
  const current = view.value;
  const Page = PAGES[current];
  useEffect(() => {
    document.title = `${capitalised(current)} · Ninefold Sudoku`;
    scrollTo(0, 0);
  }, [current]);
  return (
    <>
      <header>
        <div class="brand">
          <img src="./icon.svg" alt="" width={28} height={28} />
          <span>Ninefold</span>
        </div>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
              {capitalised(name)}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main tabIndex={-1}>
        {notices.value.map((text) => (
          <div key={text} class="notice spread" role="alert">
            {text}
            <button class="icon" aria-label="Dismiss" onClick={() => dismiss(text)}>
              <X />
            </button>
          </div>
        ))}
        <Page />
      </main>
    </>
  );
}
