import { GraduationCap, History, Play, Plus, Printer } from "lucide-preact";
import { Board } from "../board/Board";
import { Keypad, keypadRows } from "../board/Keypad";
import { type Annotation, annotateHint } from "../board/annotation";
import { useKeys } from "../board/keys";
import type { Session } from "../game/session";
import { explain } from "../learn/lesson";
import { printFrom } from "../print/state";
import { JobStatus } from "../widgets/JobStatus";
import { Rules } from "../widgets/Rules";
import { ShareButton } from "../widgets/ShareButton";
import { Checkbox } from "../widgets/fields";
import { AdviceCard } from "./AdviceCard";
import { Clock } from "./Clock";
import { Finish } from "./Finish";
import { PracticeCard, PracticeLine } from "./PracticeCard";
import { RestartButton } from "./RestartButton";
import { Toolbar } from "./Toolbar";
import { useAttention } from "./attention";
import { type Advice, type HintController, hintsOf } from "./hints";
import { wholeMinutes } from "./minutes";
import { SHORTCUTS, shortcut } from "./shortcuts";

function annotate(session: Session, advice: Advice | undefined): Annotation | undefined {
  if (advice?.kind === "hint")
    return advice.walk?.annotation.value ?? annotateHint(session.grid, advice.hint);
  if (advice?.wrong.length) return { tints: [{ tint: "fault", cells: advice.wrong }] };
  return session.isSolved.value ? {} : undefined;
}

function GameBoard({ session, advice }: { session: Session; advice: Advice | undefined }) {
  const annotation = annotate(session, advice);
  // A step that eliminates candidates can only be followed when all candidates are shown.
  const needsCandidates = advice?.kind === "hint" && advice.hint.steps[0]?.eliminations.length;
  const resume = (
    <button class="primary" onClick={session.togglePause}>
      <Play />
      Resume
    </button>
  );
  return (
    <Board
      grid={session.grid}
      entries={session.position.value.entries}
      marks={needsCandidates ? session.candidatesLeftBy(advice.marks) : session.shownMarks.value}
      clashes={session.inspection.value.clashes}
      annotation={annotation}
      selected={session.selected.value}
      onSelect={(index) => (session.selected.value = index)}
      cover={session.isPaused.value && resume}
      isSolved={session.isSolved.value}
    />
  );
}

function Controls({
  session,
  hintController,
}: {
  session: Session;
  hintController: HintController;
}) {
  const { grid, solution } = session;
  const written = session.position.value.entries.map((digit, at) => grid.given(at) || digit);
  const count = (digits: number[], digit: number) => digits.filter((it) => it === digit).length;
  return (
    <>
      <Toolbar session={session} hintController={hintController} />
      <Keypad
        grid={grid}
        onDigit={session.write}
        left={(digit) => Math.max(0, count(solution, digit) - count(written, digit))}
        isPencilling={session.isPencilling.value}
      />
    </>
  );
}

function Extras({ session, onMyGames }: { session: Session; onMyGames: () => void }) {
  const { captioned } = session;
  const explainGame = () => {
    const isSolved = session.isSolved.value;
    if (!isSolved) session.countHint();
    explain(captioned, isSolved ? undefined : session.game);
  };
  return (
    <>
      <div class="actions">
        <ShareButton captioned={captioned} />
        <button class="quiet" onClick={explainGame}>
          <GraduationCap />
          Explain
        </button>
        <button class="quiet" onClick={() => printFrom("game")}>
          <Printer />
          Print
        </button>
        <RestartButton session={session} />
      </div>
      <button onClick={onMyGames}>
        <History />
        My games
      </button>
      <details class="card keyboard">
        <summary>Keyboard</summary>
        <dl>
          {SHORTCUTS.map(([keys, effect]) => (
            <div key={keys} class="spread">
              <dt>{effect}</dt>
              <dd>
                <kbd>{keys}</kbd>
              </dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  );
}

/** The line under the title, which is in view whenever the board is. */
function Remark({ session }: { session: Session }) {
  const minutes = session.minutes.value;
  const usual = minutes ? `Usually about ${wholeMinutes(minutes)} min` : undefined;
  const isWrong = session.isFull.value && !session.isSolved.value;
  return (
    <p class="remark" aria-live="polite">
      {isWrong ? <span class="bad">Full, but not right yet</span> : usual}
    </p>
  );
}

interface Props {
  session: Session;
  onNewGame: () => void;
  onMyGames: () => void;
}

/** One game: its board, and everything around it. */
export function GameView({ session, onNewGame, onMyGames }: Props) {
  const hintController = hintsOf(session);
  useKeys((event) => shortcut(event, session, hintController));
  const { title = "Sudoku", author } = session.captioned;
  const advice = hintController.advice.value;
  const isSolved = session.isSolved.value;
  const cards = useAttention(session, advice);
  return (
    <div class="workspace playing" style={{ "--key-rows": keypadRows(session.grid) }}>
      <div class="headline spread">
        <div>
          <h1>
            {title} {author && <small>by {author}</small>}
          </h1>
          <Remark session={session} />
          <PracticeLine session={session} />
        </div>
        <Clock session={session} />
      </div>
      <button class="primary lead" aria-label="New game" onClick={onNewGame}>
        <Plus />
        <span>New game</span>
      </button>
      <GameBoard session={session} advice={advice} />
      <div class="panel">
        {!isSolved && <Controls session={session} hintController={hintController} />}
        <div ref={cards} class="live" aria-live="polite">
          {isSolved && <Finish session={session} onNewGame={onNewGame} />}
          {advice && (
            <AdviceCard advice={advice} hintController={hintController} grid={session.grid} />
          )}
        </div>
        <JobStatus job={hintController.job} />
        <PracticeCard session={session} />
        {!isSolved && (
          <Checkbox
            label="Automatic pencil marks"
            value={session.autoMarks.value}
            onChange={session.toggleAutoMarks}
          />
        )}
        <Rules grid={session.grid} caption={session.captioned} />
        <Extras session={session} onMyGames={onMyGames} />
      </div>
    </div>
  );
}
