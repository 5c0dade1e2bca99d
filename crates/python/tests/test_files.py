"""Reading, writing, drawing and printing."""

import gzip
import io
import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest

import ninefold
from ninefold import Puzzle
from oracle import CLASHING, PROPER, SOLUTION, TWO_ENDINGS

PUZZLES = [Puzzle(PROPER), Puzzle(TWO_ENDINGS)]


@pytest.mark.parametrize("format", ["line", "grid", "pretty", "csv", "jsonl", "fpuzzles", "link"])
def test_written_files_read_back(format: str, tmp_path: Path) -> None:
    ninefold.write(PUZZLES, tmp_path / "out", format=format)
    assert list(ninefold.read(tmp_path / "out")) == PUZZLES


@pytest.mark.parametrize("format", ["fpuzzles", "link"])
def test_a_generated_puzzles_link_holds_its_solution(format: str, tmp_path: Path) -> None:
    made = ninefold.generate(seed=1, size=4, variant="killer")
    ninefold.write(made, tmp_path / "out", format=format)
    assert (tmp_path / "out").read_text() == made.to_text(format) + "\n"
    [stated] = ninefold.read(tmp_path / "out", solutions=True)
    assert stated.to_line() == ninefold.solve(made).to_line()
    # Equal puzzles have the same `str`, which gives nothing away.
    [bare] = ninefold.read(io.StringIO(str(made)), solutions=True)
    assert (bare, hash(bare), str(bare)) == (made, hash(made), str(made))


def test_the_suffix_chooses_the_format(tmp_path: Path) -> None:
    ninefold.write(PROPER, tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text()) == {"puzzle": PROPER}


def test_open_files_of_any_sort_are_read() -> None:
    text = "quizzes,solutions,note\n" + f"{PROPER},{SOLUTION},数独\n" * 5000
    packed = gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(text.encode())))
    assert list(ninefold.read(packed)) == [Puzzle(PROPER)] * 5000
    assert list(ninefold.read(io.StringIO(text), solutions=True)) == [Puzzle(SOLUTION)] * 5000


def test_workbooks_and_gzip_files_are_read(tmp_path: Path) -> None:
    bank = Path(__file__).parents[2] / "ninefold/tests/data/packed/pandas-bank.xlsx"
    assert list(ninefold.read(bank))[1:] == [Puzzle(PROPER)]
    assert list(ninefold.read(io.BytesIO(bank.read_bytes())))[1:] == [Puzzle(PROPER)]
    (tmp_path / "list.gz").write_bytes(gzip.compress(f"{PROPER}\n{TWO_ENDINGS}\n".encode()))
    assert list(ninefold.read(tmp_path / "list.gz")) == PUZZLES


def test_a_bad_record_is_located_or_keeps_its_place(tmp_path: Path) -> None:
    path = tmp_path / "in.txt"
    path.write_text(f"{PROPER}\n{PROPER[:70]}\n{TWO_ENDINGS}\n")
    with pytest.raises(ninefold.ParseError, match=r"in\.txt, line 2") as raised:
        list(ninefold.read(path))
    assert raised.value.line == 2
    assert list(ninefold.read(path, errors="none")) == [PUZZLES[0], None, PUZZLES[1]]


def test_a_failure_of_the_file_passes_through() -> None:
    cut_short = gzip.compress(f"{PROPER}\n".encode() * 100)[:-12]
    with pytest.raises(EOFError):
        list(ninefold.read(gzip.GzipFile(fileobj=io.BytesIO(cut_short)), errors="none"))


def test_a_refusal_leaves_the_old_file(tmp_path: Path) -> None:
    path = tmp_path / "old.pdf"
    path.write_text("old")
    with pytest.raises(ninefold.Unsupported, match=r"puzzles\[1\].*would drop"):
        ninefold.write([PROPER, Puzzle(PROPER, variant="x")], path)
    with pytest.raises(ninefold.NoSolution, match="puzzle 2"):
        ninefold.print_puzzles([PROPER, CLASHING], path)
    assert [it.read_text() for it in tmp_path.iterdir()] == ["old"]


def test_a_file_may_be_written_from_itself(tmp_path: Path) -> None:
    path = tmp_path / "in.csv"
    ninefold.write([PROPER] * 3000, path)
    ninefold.write(map(ninefold.solve, ninefold.read(path)), path)
    assert path.read_text() == "puzzle\n" + f"{SOLUTION}\n" * 3000


TABLE = f"Name;Quiz\r\nAl;{PROPER}\r\nBo;{PROPER}\r\nCy;{TWO_ENDINGS}\r\n".encode()


def test_a_table_written_from_itself_keeps_its_text(tmp_path: Path) -> None:
    path = tmp_path / "people.csv"
    path.write_bytes(TABLE)
    ninefold.write(ninefold.read(path), path)
    assert path.read_bytes() == TABLE
    ninefold.write(list(ninefold.read(path))[1:2], path)
    assert path.read_bytes() == f"Name;Quiz\r\nBo;{PROPER}\r\n".encode()


@pytest.mark.parametrize(
    "write",
    [
        lambda path: ninefold.write(map(ninefold.solve, ninefold.read(path)), path),
        lambda path: ninefold.write(list(ninefold.read(path))[::-1], path),
        lambda path: ninefold.write(chain([PROPER], ninefold.read(path)), path),
        lambda path: ninefold.write(ninefold.read(path), path, format="line"),
        lambda path: ninefold.write(ninefold.read(path), path, variant="x"),
    ],
)
def test_a_table_is_not_replaced_by_less_than_it_holds(write, tmp_path: Path) -> None:
    path = tmp_path / "people.csv"
    path.write_bytes(TABLE)
    with pytest.raises(ninefold.Unsupported, match="another file"):
        write(path)
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [TABLE]


@pytest.mark.parametrize("line", [f"1042 {PROPER}", f"名前,{PROPER}", f"{PROPER} {SOLUTION}"])
def test_what_stands_beside_the_cells_is_kept(line, tmp_path: Path) -> None:
    path = tmp_path / "list.txt"
    path.write_bytes(line.encode())
    ninefold.write(ninefold.read(path), path)
    assert path.read_bytes() == line.encode()


def test_gzip_data_is_not_replaced_by_text(tmp_path: Path) -> None:
    path = tmp_path / "list.gz"
    path.write_bytes(gzip.compress(PROPER.encode()))
    with pytest.raises(ninefold.Unsupported, match="never written"):
        ninefold.write(ninefold.read(path), path)


def test_writing_warns_of_a_suffix_that_is_only_read(tmp_path: Path) -> None:
    with pytest.warns(UserWarning, match=r"plain text, not as \.xlsx"):
        ninefold.write([PROPER], tmp_path / "list.xlsx")


def test_a_missing_plan_is_a_missing_file(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        ninefold.print_plan(tmp_path / "book.toml", tmp_path / "book.pdf")


def test_a_verdict_mentions_rules_that_were_not_read() -> None:
    document = json.loads(Puzzle(CLASHING).to_text("fpuzzles")) | {"ruleset": "Digits may repeat."}
    text = json.dumps(document)
    for puzzle in (text, Puzzle(text), next(ninefold.read(io.StringIO(text)))):
        assert "may hold rules" in ninefold.check(puzzle).reason
        with pytest.raises(ninefold.NoSolution, match="may hold rules"):
            ninefold.solve(puzzle)
    assert "may hold rules" not in ninefold.check(CLASHING).reason


def test_writing_keeps_up_with_its_source(tmp_path: Path) -> None:
    def until_some_is_on_disk() -> Iterator[str]:
        for _ in range(100_000):
            if any(it.stat().st_size for it in tmp_path.iterdir()):
                return
            yield PROPER
        pytest.fail("the puzzles were held in memory")

    ninefold.write(until_some_is_on_disk(), tmp_path / "out")
    assert set(ninefold.read(tmp_path / "out")) == {Puzzle(PROPER)}


def test_a_failure_names_the_users_own_file(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match=r"out\.txt'"):
        ninefold.write(PROPER, tmp_path / "file/out.txt")
    with pytest.raises(FileNotFoundError, match=r"absent\.txt'"):
        ninefold.write(ninefold.read(tmp_path / "absent.txt"), tmp_path / "out.txt")
    assert [it.name for it in tmp_path.iterdir()] == ["file"]


def test_jupyter_gets_the_givens_and_none_of_a_title() -> None:
    described = json.loads(Puzzle(PROPER).to_text("fpuzzles")) | {"title": "<script>"}
    picture = Puzzle(json.dumps(described))._repr_svg_()
    drawn = [it.text for it in ElementTree.fromstring(picture).iterfind(".//{*}text")]
    assert sorted(drawn) == sorted(PROPER.replace(".", ""))
    assert "<script" not in picture


def test_sheets_and_figures_keep_a_title_as_text(tmp_path: Path) -> None:
    puzzles, title = ninefold.generate(4, seed=1, level="easy"), "<b>Tom & Jerry"
    ninefold.print_puzzles(puzzles, tmp_path / "out.pdf", per_page=2, title=title, answers=False)
    pages = pypdf.PdfReader(tmp_path / "out.pdf").pages
    assert len(pages) == 2
    assert title in pages[0].extract_text()
    ninefold.print_puzzles(puzzles, f"{tmp_path}/svg/", title=title, answers=True)
    assert len(list((tmp_path / "svg").iterdir())) == 8
    assert title in ElementTree.parse(tmp_path / "svg/puzzle-004.svg").getroot().itertext()


def test_printing_warns_of_a_repeat(tmp_path: Path) -> None:
    with pytest.warns(UserWarning, match="1 and 2"):
        ninefold.print_puzzles([PROPER, ninefold.shuffle(PROPER)], tmp_path / "out.pdf")


def test_pictures_are_svg_or_png(tmp_path: Path) -> None:
    titled = f'{{"puzzle": "{PROPER}", "title": "Dawn"}}'
    ninefold.print_puzzles(titled, tmp_path / "a.svg", language="fr", alphabet="letters")
    texts = set(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert {"Grille 1", "Dawn", "A"} <= texts
    ninefold.print_puzzles(PROPER, tmp_path / "a.png", dpi=30, caption=False)
    ninefold.print_puzzles(PROPER, f"{tmp_path}/png/", dpi=30, caption=False)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "png/puzzle-001.png").read_bytes()


def test_a_puzzle_keeps_its_title_for_printing(tmp_path: Path) -> None:
    table = tmp_path / "in.csv"
    table.write_text(f"title,author,puzzle\nDawn,Ann,{PROPER}\n")
    (read,) = ninefold.read(table)
    for puzzle in (read, ninefold.Puzzle(read), ninefold.Puzzle(table.read_text())):
        assert puzzle == ninefold.Puzzle(PROPER)
        ninefold.print_puzzles(puzzle, tmp_path / "a.svg")
        assert "Dawn, by Ann" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()


def test_a_plan_never_replaces_what_it_reads(tmp_path: Path) -> None:
    plan, puzzles = tmp_path / "book.toml", tmp_path / "in.pdf"
    plan.write_text('[[section]]\nfile = "in.pdf"\n')
    puzzles.write_text(PROPER)
    with pytest.raises(ValueError, match="which the plan reads"):
        ninefold.print_plan(plan, puzzles)
    assert puzzles.read_text() == PROPER


def test_a_plan_makes_a_book_and_its_cover(tmp_path: Path) -> None:
    plan, book, cover = (tmp_path / name for name in ("book.toml", "book.pdf", "cover.pdf"))
    plan.write_text('title = "Tea"\n[[section]]\nseed = 1\ncount = 20\nlevle = "easy"\n')
    with pytest.raises(ValueError, match='line 5: there is no key "levle"'):
        ninefold.print_plan(plan, book, cover=cover)
    assert list(tmp_path.iterdir()) == [plan]
    plan.write_text(plan.read_text().replace("levle", "level"))
    ninefold.print_plan(plan, book, cover=cover, language="de")
    assert "Inhalt" in pypdf.PdfReader(book).pages[1].extract_text()
    assert "Tea" in pypdf.PdfReader(cover).pages[0].extract_text()
