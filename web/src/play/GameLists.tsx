import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CaptionedPuzzle } from "../game/caption";
import { finishedGames } from "../game/shelf";
import { deleteGame, savedGames } from "../game/store";
import { counted, duration } from "../wording";
import { playPuzzle, session } from "./games";

const RESULTS_AT_A_TIME = 10;

interface RowProps {
  game: CaptionedPuzzle & { seconds: number };
  date: number;
  detail: string;
}

function GameButton({ game, date, detail }: RowProps) {
  const day = new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium" });
  return (
    <button class="game spread" onClick={() => playPuzzle(game)}>
      <span>
        <span class="title">{game.title ?? "Sudoku"}</span>{" "}
        <small>
          {day} · {detail}
        </small>
      </span>{" "}
      <strong>{duration(game.seconds)}</strong>
    </button>
  );
}

/** Those apart from the one that is open. */
export function UnfinishedGames() {
  const [, setDeleted] = useState("");
  const open = session.value?.captioned.puzzle;
  const games = savedGames().filter((game) => !game.solved && game.puzzle !== open);
  if (games.length === 0) return null;
  const remove = (puzzle: string, title: string) => {
    if (!confirm(`Delete “${title}” and your progress in it?`)) return;
    deleteGame(puzzle);
    setDeleted(puzzle);
  };
  return (
    <section class="games" aria-label="Unfinished games">
      <h3>Unfinished games</h3>
      {games.map((game) => {
        const { puzzle, title = "Sudoku", position, practice, savedAt } = game;
        const own = position.entries.filter((it, at) => it && it !== practice?.start?.entries[at]);
        const written = counted(own.length, "digit");
        return (
          <div key={puzzle} class="spread">
            <GameButton game={game} date={savedAt} detail={`${written} written`} />
            <button
              class="icon"
              aria-label={`Delete ${title}`}
              onClick={() => remove(puzzle, title)}
            >
              <Trash2 />
            </button>
          </div>
        );
      })}
    </section>
  );
}

export function FinishedGames() {
  const [shown, setShown] = useState(RESULTS_AT_A_TIME);
  const results = finishedGames();
  return (
    <section class="games" aria-label="Finished games">
      <h3>{results.length ? counted(results.length, "finished game") : "No finished games yet"}</h3>
      {results.slice(0, shown).map((result, at) => (
        <GameButton
          key={at}
          game={result}
          date={result.finishedAt}
          detail={result.hints ? counted(result.hints, "hint") : "no hints"}
        />
      ))}
      {shown < results.length && (
        <button class="quiet" onClick={() => setShown(shown * 3)}>
          Show more
        </button>
      )}
    </section>
  );
}
