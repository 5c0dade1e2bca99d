"""A program written against release 0.1.0. Every expected value came from that release.

Never edit it to suit a change: if it fails, the change breaks users' programs.
"""

import io
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle, Status, batch, dataset

HARD = "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6...."
SMALL = "1......2.3.....4"
TWO_SOLUTIONS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
CLASHING = "11".ljust(81, ".")
EMPTY = "." * 81
MIXED = [HARD, TWO_SOLUTIONS, CLASHING, "junk"]
LIMITS = {"threads": 2, "timeout": 600.0}
FONT = Path(__file__).parents[3] / "crates/print/fonts/Inter-Regular.ttf"


def line(cells):
    return "".join(str(cell or ".") for cell in np.ravel(cells))


def test_constants_and_errors():
    assert isinstance(ninefold.__version__, str)
    assert ninefold.LEVELS == ("beginner", "easy", "medium", "hard", "expert", "extreme")
    assert [(status.name, int(status), str(status)) for status in Status][:7] == [
        ("OK", 0, "ok"),
        ("NO_SOLUTION", 1, "no solution"),
        ("NOT_UNIQUE", 2, "not unique"),
        ("GAVE_UP", 3, "gave up"),
        ("UNREADABLE", 4, "unreadable"),
        ("UNSUPPORTED", 5, "unsupported"),
        ("WRONG", 6, "wrong"),
    ]
    for error in (ninefold.ParseError, ninefold.Impossible, ninefold.Unsupported):
        assert issubclass(error, ninefold.SudokuError)
        assert issubclass(error, ValueError)
    for error in (ninefold.NoSolution, ninefold.NotUnique, ninefold.GaveUp, ninefold.DatasetError):
        assert issubclass(error, ninefold.SudokuError)


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ninefold.NoSolution, lambda: ninefold.solve(CLASHING)),
        (ninefold.NoSolution, lambda: ninefold.rate(CLASHING)),
        (ninefold.NotUnique, lambda: ninefold.solve(TWO_SOLUTIONS, unique=True)),
        (ninefold.NotUnique, lambda: ninefold.rate(TWO_SOLUTIONS)),
        (ninefold.NotUnique, lambda: ninefold.canonical(TWO_SOLUTIONS, by="solution")),
        (ninefold.GaveUp, lambda: ninefold.count(EMPTY, limit=2**62, timeout=0.001)),
        (ninefold.Impossible, lambda: ninefold.generate(clues=10)),
        (ninefold.Impossible, lambda: ninefold.grids(289, size=4)),
        (ninefold.Unsupported, lambda: ninefold.canonical(SMALL)),
        (ninefold.Unsupported, lambda: ninefold.shuffle(SMALL)),
        (ninefold.Unsupported, lambda: ninefold.rate(SMALL, invariant=True)),
        (ninefold.Unsupported, lambda: Puzzle(SMALL).to_text("sdk")),
        (ninefold.ParseError, lambda: ninefold.solve("junk")),
        (TypeError, lambda: ninefold.solve(7)),
        (TypeError, lambda: ninefold.solve(HARD, no_such_option=1)),
        (TypeError, lambda: ninefold.generate(no_such_option=1)),
        (TypeError, lambda: ninefold.generate(seed=1.5)),
        (TypeError, lambda: ninefold.count(HARD, limit=None)),
        (TypeError, lambda: ninefold.solve(HARD, timeout="soon")),
        (ValueError, lambda: ninefold.generate(seed=-1)),
        (ValueError, lambda: ninefold.generate(level="no such level")),
        (ValueError, lambda: ninefold.generate(technique="no such technique")),
        (ValueError, lambda: ninefold.generate(symmetry="no such symmetry")),
        (ValueError, lambda: ninefold.generate(variant="no such variant")),
        (ValueError, lambda: ninefold.generate(clues=(1, 2, 3))),
        (ValueError, lambda: ninefold.generate(size=99)),
        (ValueError, lambda: ninefold.count(HARD, limit=0)),
        (ValueError, lambda: ninefold.solve(HARD, timeout=0)),
        (ValueError, lambda: ninefold.hint(HARD, depth=9)),
        (ValueError, lambda: ninefold.explain(HARD, ladder="no such ladder")),
        (ValueError, lambda: batch.solve([HARD], threads=0)),
        (ValueError, lambda: batch.check([HARD], [HARD, HARD])),
    ],
)
def test_the_class_of_each_error(error, call):
    with pytest.raises(error):
        call()


def test_puzzles():
    small = Puzzle(SMALL)
    assert (small.size, small.clues, small.rules, small.to_line(), str(small), repr(small)) == (
        4,
        4,
        (),
        "1......2.3.....4",
        "1......2.3.....4",
        "Puzzle('1......2.3.....4')",
    )
    assert small.to_list() == [[1, 0, 0, 0], [0, 0, 0, 2], [0, 3, 0, 0], [0, 0, 0, 4]]
    assert (small.to_numpy().shape, small.to_numpy().dtype.name, line(np.asarray(small))) == (
        (4, 4),
        "uint8",
        "1......2.3.....4",
    )
    assert small.to_text() == (
        "+-----+-----+\n"
        "| 1 . | . . |\n"
        "| . . | . 2 |\n"
        "+-----+-----+\n"
        "| . 3 | . . |\n"
        "| . . | . 4 |\n"
        "+-----+-----+"
    )
    assert small.to_text(format="grid") == "1 0 0 0\n0 0 0 2\n0 3 0 0\n0 0 0 4"
    assert "<svg" in small.to_svg()
    assert small._repr_svg_() == small.to_svg()
    forms = (small, small.to_list(), small.to_numpy(), ["1...", "...2", ".3..", "...4"])
    assert {Puzzle(form) for form in forms} == {small}
    diagonal = Puzzle(SMALL, size=4, box=(2, 2), variant="x")
    assert (len(diagonal.rules), diagonal.to_line()) == (2, "1......2.3.....4")
    assert Puzzle(str(diagonal)) == pickle.loads(pickle.dumps(diagonal)) == diagonal != small


def test_solving():
    assert (
        ninefold.solve(HARD, unique=True, timeout=600)
        == "269874531857613294143952687785346129931728456426195378618537942594281763372469815"
    )
    assert (
        ninefold.solve(TWO_SOLUTIONS, timeout=None)
        == "349618572782359416651742389273895641195476238864231957527164893918523764436987125"
    )
    small = Puzzle(SMALL)
    assert ninefold.solve(small) == Puzzle("1243341243212134")
    assert ninefold.solve(small.to_list()) == [
        [1, 2, 4, 3],
        [3, 4, 1, 2],
        [4, 3, 2, 1],
        [2, 1, 3, 4],
    ]
    assert ninefold.solve(["1...", "...2", ".3..", "...4"]) == ["1243", "3412", "4321", "2134"]
    solved = ninefold.solve(small.to_numpy().astype(np.int32).ravel())
    assert (solved.dtype.name, solved.shape, line(solved)) == ("int32", (16,), "1243341243212134")

    assert [ninefold.count(it, limit=10, timeout=float("inf")) for it in (*MIXED[:3], EMPTY)] == [
        1,
        2,
        0,
        10,
    ]
    blank = "." * 16
    assert ninefold.count(blank, size=None, box=None, variant=None) == 288
    assert [ninefold.count(blank, box=box) for box in ((2, 2), [2, 2], "none")] == [288, 288, 576]
    assert [
        ninefold.count(blank, variant=it) for it in ("x", ["disjoint"], ("x", "anti-knight"))
    ] == [48, 168, 0]
    assert [ninefold.count(blank, variant=it) for it in ({"anti-king"}, "non-consecutive", [])] == [
        0,
        0,
        288,
    ]


def test_checking_and_rating():
    verdicts = [ninefold.check(puzzle, timeout=600) for puzzle in MIXED[:3]]
    verdicts += [ninefold.check(HARD, answer) for answer in (ninefold.solve(HARD), HARD)]
    assert [(it.status.name, bool(it), bool(it.reason)) for it in verdicts] == [
        ("OK", True, False),
        ("NOT_UNIQUE", False, True),
        ("NO_SOLUTION", False, True),
        ("OK", True, False),
        ("WRONG", False, True),
    ]
    assert verdicts[0] == ninefold.Verdict(status=Status.OK, reason="")

    rating = ninefold.rate(HARD, timeout=600)
    fields = {name: getattr(rating, name) for name in ("rating", "ep", "ed", "level", "technique")}
    assert fields == {
        "rating": 7.2,
        "ep": 1.2,
        "ed": 1.2,
        "level": "extreme",
        "technique": "forcing-chain",
    }
    assert rating == ninefold.Rating(**fields)
    assert ninefold.rate(HARD, invariant=True).rating == 7.2
    assert ninefold.rate(ninefold.solve(HARD)).technique is None


def test_equivalence():
    assert (
        ninefold.canonical(HARD, by="puzzle", timeout=600)
        == "........1.....2.3...4.5..2......6....6...437.73....8....9..7...2.31...6.5...89..."
    )
    assert (
        ninefold.canonical(HARD, by="solution")
        == "1.......9..7......68.32.4...65.....3...2.5...9.4..8......5.1..........7...28..5.4"
    )
    assert (
        ninefold.shuffle(HARD, seed=7)
        == "..3....4.8.....23.9.1..6..5....5......7..98.......1.9........6.41.2......6.1.4.7."
    )


def test_generating():
    def first(**options):
        return ninefold.generate(seed=7, **options).to_line()

    assert (
        first()
        == "8....4....6....3.1......26.....9...3.4..73..8....48.7.5.6...1..21..8...7..9.....5"
    )
    assert [str(it) for it in ninefold.generate(2, seed=2**64 - 1, start=5, **LIMITS)] == [
        "3...5...4.5..9.....9.641.2....81..757...3.........6.8..6........4.....191.9...6..",
        "........57691.2....42.......71....8.6..8....4...2..1..32..15........9.68.........",
    ]
    assert first(level=None, rating=None, clues=None, technique=None, symmetry=None) == first()
    assert first(pattern=None, minimal=False, symmetry="none") == first()
    assert (
        first(level="hard")
        == "....47....14.2.......9...62....9..2...3.....785........8......9....6..734..3....8"
    )
    assert (
        first(level=("easy", "medium"), minimal=True)
        == "...62......3....7.9...5...2....7.....6.2.1...4523........54...8.....8923.7....1.."
    )
    assert (
        first(level=["expert", None])
        == "..7.......9...61..3.5.8...92.87........1.5.......63...7......1.....7463..5....8.."
    )
    assert (
        first(level=(None, "easy"))
        == "8..2.7...4..6.52..52..4..7.6...5.182....84..3..5.....72.....734.9....56.3415..8.."
    )
    assert (
        first(rating=2.6)
        == "..62......91.64....3....9.16...1.7.........5..78.3......3.8..42...4........9..58."
    )
    assert (
        first(rating=(7, None))
        == "9...765.3........4.....3.2.....62....51...3....7..8....9..5..6.46..3...7.15.8...9"
    )
    assert (
        first(rating=("3.0", "4.5"))
        == "4..92..........5..1......3..12.3........8....3......74.643...82.98.6.......7...6."
    )
    assert (
        first(clues=30)
        == "78.9.2.5..234.89.7.9.....3....2..7.81......2.8....51...5.1.7...2.....379.4..8...."
    )
    assert (
        first(clues=(None, 23))
        == "61.....37...97...55..4......7........93.....1...5..8......129.3..8..........85..6"
    )
    assert (
        first(clues=(np.int64(28), 32))
        == "92.6...8.....84..3...2..1..149....3..7.8....2..3.7..59..8..........4.96...59.28.."
    )
    assert (
        first(technique="xy-wing")
        == "....32..75.318.2.....5.79..8...4....91..5......73.8........3..4.5....3.9.9.8....."
    )
    assert (
        first(pattern="x." * 40 + "x")
        == "7.1.3.4.9.2.9.5.1.9.5.1.2.6.3.5.1.2.2.6.7.5.4.9.2.4.6.3.8.9.6.2.6.4.3.7.4.2.5.3.1"
    )
    assert (
        first(pattern=ninefold.generate(seed=1, clues=36).to_line())
        == ".97.8...68...471....16358.79...78264.7812.35...3...7..184..........9.61....7.3..."
    )
    symmetries = ("rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal", "full")
    assert [first(size=6, symmetry=symmetry) for symmetry in symmetries] == [
        ".13.25....6......44......6....25.61.",
        "..6....3.56..6...42...3..15.2....3..",
        ".3..4...45...6..5...51........45..62",
        "...6....4.131.5...2.6.....1.25...4..",
        ".3...61........52...54....2...6.....",
        ".15.....4...4.....1...235....6.425..",
        "6.23.1.4..6.4....61....3.1..3.5.62.4",
    ]
    assert [first(size=6, box=box) for box in ((3, 2), "none")] == [
        "..........642.1.....51...54.1.6.....",
        ".1.6.2..2.5..5.3..521....4.5......6.",
    ]
    assert [first(size=6, variant=it) for it in ("x", "jigsaw", ["x", "killer"])] == [
        "....65.........15.......4...2.......",
        "...3..4.2.......3....1...6..43......",
        "....................................",
    ]
    assert (
        first(variant="windoku")
        == "6......3......3.......85..........6.....1....31...2...........81.....6..5..14.9.."
    )
    assert ninefold.generate(seed=7, variant="samurai", level="easy").clues == 158
    assert [str(it) for it in ninefold.grids(1, seed=7, start=3, corner=5, threads=1)] == [
        "594782613726431895831659247258143976173596482649827351487365129965214738312978564"
    ]
    assert [str(it) for it in ninefold.grids(2, seed=7, size=4)] == [
        "4312213412433421",
        "4123324123141432",
    ]


def test_hints_and_explanations():
    hints = [ninefold.hint(HARD, depth=depth, ladder="players", timeout=600) for depth in (1, 2, 3)]
    assert [(it.status, it.steps[0].technique, len(it.steps[0].placements)) for it in hints] == [
        ("step", None, 0),
        ("step", "hidden-single", 0),
        ("step", "hidden-single", 1),
    ]
    assert isinstance(hints[2], ninefold.Explanation)
    assert hints[2].text == str(hints[2]) != ""
    (step,) = hints[2].steps
    assert step == ninefold.Step(
        technique=step.technique, text=step.text, placements=step.placements, eliminations=()
    )
    row, column, digit = step.placements[0]
    assert step.placements[0] == ninefold.Candidate(row=row, column=column, digit=digit)
    assert (row, column, digit) == (3, 1, 1)
    look = hints[0].details["look"]
    assert ([(it["kind"], it["number"]) for it in look["houses"]], look["digit"]) == (
        [("box", 1)],
        None,
    )

    def mistake(hint):
        return [hint.details["mistake"][key] for key in ("kind", "row", "column", "digit")]

    mistaken = ninefold.hint(HARD, state="22" + HARD[2:])
    assert (mistaken.status, mistake(mistaken)) == ("mistake", ["wrong entry", 1, 2, 2])
    saved = f'{{"ninefold_game":1,"puzzle":"{SMALL}","entries":[{{"row":1,"column":2,"digit":4}}]}}'
    assert mistake(ninefold.hint(saved)) == ["wrong entry", 1, 2, 4]

    path = ninefold.explain(HARD, ladder="se", timeout=600)
    assert [(it.technique, len(it.eliminations)) for it in path.steps if it.eliminations] == [
        ("claiming", 3),
        ("hidden-pair", 5),
        ("xyz-wing", 1),
        ("unique-rectangle-4", 2),
        ("forcing-x-chain", 1),
        ("forcing-x-chain", 1),
        ("pointing", 1),
        ("forcing-chain", 1),
        ("pointing", 2),
        ("forcing-chain", 1),
        ("pointing", 2),
        ("forcing-chain", 1),
        ("forcing-chain", 1),
        ("y-cycle", 2),
        ("xyz-wing", 1),
        ("y-cycle", 1),
        ("forcing-chain", 1),
        ("forcing-chain", 1),
        ("pointing", 1),
        ("forcing-chain", 1),
        ("bug-1", 2),
    ]
    assert [ninefold.explain(puzzle).status for puzzle in MIXED[:3]] == [
        "solved",
        "not unique",
        "no solution",
    ]
    assert len(ninefold.explain(SMALL, state=Puzzle("12.....2.3.....4"), size=4).steps) == 11


def test_files(tmp_path):
    for name in ("a.txt", "a.csv", "a.jsonl", "a.sdk", "a.ipuz", "a.opensudoku"):
        ninefold.write([HARD, Puzzle(TWO_SOLUTIONS)], tmp_path / name)
        assert [str(it) for it in ninefold.read(tmp_path / name)] == [HARD, TWO_SOLUTIONS]
    assert (tmp_path / "a.csv").read_text().splitlines()[0] == "puzzle"
    ninefold.write(SMALL, str(tmp_path / "link"), format="link", variant="x")
    assert list(ninefold.read(str(tmp_path / "link"), format="link")) == [
        Puzzle(SMALL, variant="x")
    ]

    letters = io.StringIO("A......B.C.....D")
    assert list(ninefold.read(letters, symbols="letters", size=4)) == [Puzzle(SMALL)]
    table = io.BytesIO(f"puzzle,solution\n{HARD},{ninefold.solve(HARD)}\n".encode())
    assert list(ninefold.read(table, solutions=True)) == [Puzzle(ninefold.solve(HARD))]

    damaged = tmp_path / "damaged.txt"
    damaged.write_text(f"{HARD}\n{HARD.replace('8', '!')}\n")
    assert list(ninefold.read(damaged, errors="none")) == [Puzzle(HARD), None]
    with pytest.raises(ninefold.ParseError) as caught:
        list(ninefold.read(damaged, errors="raise"))
    assert (caught.value.line, caught.value.column) == (2, 54)
    assert caught.value.source == str(damaged)
    assert caught.value.message in str(caught.value)


def test_printing(tmp_path):
    style = {"paper": "Letter", "per_page": 2, "title": "Tea", "author": "Ninefold", "font": FONT}
    switches = {"book": True, "answers": True, "large_print": False, "marks": True}
    with pytest.warns(UserWarning, match="."):
        ninefold.print_puzzles([HARD, HARD], tmp_path / "book.pdf", **style, **switches, **LIMITS)
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF-")
    ninefold.print_puzzles(SMALL, tmp_path / "one.svg", size=4)
    assert "<svg" in (tmp_path / "one.svg").read_text()
    ninefold.print_puzzles([SMALL], f"{tmp_path}/figures/", answers=True)
    assert sorted(path.name for path in (tmp_path / "figures").iterdir()) == [
        "answer-001.svg",
        "puzzle-001.svg",
    ]
    with pytest.raises(ninefold.NotUnique):
        ninefold.print_puzzles(TWO_SOLUTIONS, tmp_path / "refused.pdf")


def test_batches():
    solved = batch.solve(MIXED, **LIMITS)
    assert isinstance(solved, batch.Solved)
    assert (solved.status.tolist(), solved.status.dtype.name, solved.ok.tolist()) == (
        [0, 2, 1, 4],
        "uint8",
        [True, False, False, False],
    )
    assert solved.solutions == [ninefold.solve(HARD), ninefold.solve(TWO_SOLUTIONS), None, None]
    arrays = batch.solve(np.array([Puzzle(SMALL).to_list()]), size=4).solutions
    assert (arrays.shape, line(arrays)) == ((1, 4, 4), "1243341243212134")

    counted = batch.count(MIXED, limit=10, **LIMITS)
    assert isinstance(counted, batch.Counted)
    assert (counted.counts.tolist(), counted.status.tolist()) == ([1, 2, 0, -1], [0, 0, 0, 4])
    checked = batch.check(MIXED, **LIMITS)
    assert isinstance(checked, batch.Checked)
    assert checked.status.tolist() == [0, 2, 1, 4]
    assert batch.check([HARD] * 3, [solved.solutions[0], HARD, "junk"]).status.tolist() == [0, 6, 4]

    rated = batch.rate(MIXED, invariant=False, **LIMITS)
    assert isinstance(rated, batch.Rated)
    assert [float(it[0]) for it in (rated.rating, rated.ep, rated.ed)] == [7.2, 1.2, 1.2]
    assert (rated.level.tolist(), rated.technique.tolist(), rated.status.tolist()) == (
        ["extreme", None, None, None],
        ["forcing-chain", None, None, None],
        [0, 2, 1, 4],
    )
    assert np.isnan(rated.rating[1:]).all()

    forms = batch.canonical([HARD, SMALL], by="solution", **LIMITS)
    assert isinstance(forms, batch.Transformed)
    assert forms.puzzles == [ninefold.canonical(HARD, by="solution"), None]
    assert forms.status.tolist() == [0, 5]
    assert batch.shuffle([HARD], seed=7, start=3, threads=1).puzzles == [
        ".5.......4...2....8.6..973.......1.4.3..916.....5...........3.1.18.7....29......6"
    ]

    made = batch.generate(2, seed=7, start=1, level="easy", **LIMITS)
    assert isinstance(made, batch.Generated)
    assert (made.seed, made.status.tolist(), made.puzzles.shape, made.puzzles.dtype.name) == (
        7,
        [0, 0],
        (2, 81),
        "uint8",
    )
    assert [line(made.puzzles[1]), line(made.solutions[1])] == [
        "35....218218.3.7.4..981......729458......1....94386.....3..89...8.1....6..1..7...",
        "356749218218635794479812365167294583832571649594386127723468951985123476641957832",
    ]
    assert (
        line(batch.grids(1, seed=7, start=1, corner=2, threads=1))
        == "297563184154798236836241759513984627628175943749326518485617392372859461961432875"
    )
    assert line(batch.grids(1, seed=7, size=4)) == "4312213412433421"


def test_datasets(tmp_path):
    built = tmp_path / "built"
    mix = {"levels": {"easy": 1, "hard": 2}, "splits": {"train": 0.5, "test": 0.5}}
    shape = {"augment": 1, "steps": True, "format": "parquet", "shard_size": 4}
    summary = dataset.build(built, 6, seed=7, **mix, **shape, ray=False, threads=1, progress=False)
    assert summary == dataset.verify(built)
    assert summary == dataset.Summary(rows=12, seed=7, files=summary.files)
    assert [path.relative_to(built).as_posix() for path in summary.files] == [
        "train/part-000000.parquet",
        "test/part-000000.parquet",
        "train/part-000001.parquet",
    ]
    row = dataset.load(built, split="test").to_pylist()[1]
    assert list(row.pop("steps")[0]) == ["technique", "text", "placements", "eliminations"]
    assert row == {
        "puzzle": (
            "...4.........1...81..9.25............4..2.8172...5.4....3..6.7...7.....9.8...9..."
        ),
        "solution": (
            "395468721724315968168972543876194352549623817231857496913586274457231689682749135"
        ),
        "clues": 22,
        "rating": 4.0,
        "level": "hard",
        "split": "test",
        "number": 0,
        "copy": 1,
    }

    dataset.solve(built, tmp_path / "solved", column="puzzle", shard_size=5, **LIMITS)
    assert dataset.load(tmp_path / "solved").column_names[9:] == [
        "ninefold_solution",
        "solve_status",
    ]
    dataset.rate(built, tmp_path / "rated", column=None, shard_size=5, **LIMITS)
    assert dataset.load(tmp_path / "rated").column_names[9:] == [
        "ninefold_rating",
        "ep",
        "ed",
        "ninefold_level",
        "technique",
        "rate_status",
    ]
    dataset.build(tmp_path / "csv", 1, seed=7, levels=["easy"], format="csv")
    assert dataset.load(tmp_path / "csv").to_pylist() == [
        {
            "source": "ninefold",
            "question": (
                "5..48.1.246.3..5......59...156.7..989...4...3734.....1..7....15...5....4....6892."
            ),
            "answer": (
                "579486132468312579213759846156273498982641753734895261827934615691527384345168927"
            ),
            "rating": 1.5,
        }
    ]
    with pytest.raises(ninefold.DatasetError):
        dataset.build(built, 7, seed=7)


def test_the_dataset_command(tmp_path):
    def run(arguments):
        command = [sys.executable, "-m", "ninefold.dataset", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).returncode

    mix = "--levels easy=1,hard --splits train=1,test=1 --augment 1 --steps --format parquet"
    assert run(f"build built 2 --seed 7 {mix} --shard-size 1 --threads 1 --quiet") == 0
    assert run("rate built rated --column puzzle --timeout 600") == 0
    assert dataset.load(tmp_path / "rated")["rating"].to_pylist() == [1.5, 1.5, 4.0, 4.0]
    assert run("verify missing") == 2
