"""Solving and rating a Parquet dataset that someone else made."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ninefold import DatasetError, dataset
from oracle import CLASHING, PROPER, SOLUTION, TWO_ENDINGS, cells, fixture, solutions


def store(path: Path, **columns: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.table(columns), path, row_group_size=3)
    return path


def test_every_row_is_kept_in_order_with_a_status(tmp_path: Path) -> None:
    questions = [PROPER, CLASHING, TWO_ENDINGS, "=1+1", None]
    source = store(tmp_path / "in.parquet", id=range(5), question=questions)
    assert len(dataset.solve(source, tmp_path / "out", shard_size=2).files) == 3
    assert pq.read_table(tmp_path / "out").to_pydict() == {
        "id": list(range(5)),
        "question": questions,
        "solution": [SOLUTION, None, min(solutions(TWO_ENDINGS)), None, None],
        "solve_status": ["ok", "no solution", "not unique", "unreadable", "unreadable"],
    }


def test_rating_keeps_folders_and_a_column_of_the_same_name(tmp_path: Path) -> None:
    puzzles, ratings, *_ = zip(*fixture("ninefold/tests/data/rated.tsv")[:40:4], strict=True)
    store(tmp_path / "in/train/a.parquet", puzzle=puzzles, rating=[99] * 10)
    store(tmp_path / "in/test/a.parquet", puzzle=[CLASHING], rating=[0])
    dataset.rate(tmp_path / "in", tmp_path / "out", shard_size=4)
    train = dataset.load(tmp_path / "out", split="train").to_pydict()
    assert (train["rating"], train["ninefold_rating"]) == ([99] * 10, list(map(float, ratings)))
    assert dataset.load(tmp_path / "out", split="test")["ninefold_rating"].to_pylist() == [None]


@pytest.mark.parametrize(
    "grids",
    [
        pa.array([PROPER, "?"]).dictionary_encode(),
        pa.array([cells(PROPER)[0].tolist(), [1, 2]]),
        pa.array([cells(PROPER).reshape(9, 9).tolist(), None]),
    ],
)
def test_puzzles_may_be_categories_or_lists(grids: pa.Array, tmp_path: Path) -> None:
    dataset.solve(store(tmp_path / "in.parquet", grid=grids), tmp_path / "out", column="grid")
    assert dataset.load(tmp_path / "out")["solution"].to_pylist() == [SOLUTION, None]


def test_unfit_sources_are_refused(tmp_path: Path) -> None:
    source, out = store(tmp_path / "in/a.parquet", id=[1], grid=[PROPER]), tmp_path / "out"
    with pytest.raises(DatasetError, match="no column 'puzzle'; give one of id, grid"):
        dataset.solve(source, out)
    with pytest.raises(DatasetError, match="must hold text or lists of integers; found int64"):
        dataset.solve(source, out, column="id")
    with pytest.raises(DatasetError, match="within the source"):
        dataset.solve(source.parent, source.parent / "out")
    with pytest.raises(DatasetError, match="cannot be read as Parquet"):
        dataset.solve(__file__, out)
    assert not out.exists()
    dataset.solve(source, out, column="grid")
    with pytest.raises(DatasetError, match="source's files have changed"):
        dataset.solve(store(source, id=[2], grid=[PROPER]), out, column="grid")


def test_damage_within_a_source_names_the_file(tmp_path: Path) -> None:
    source = store(tmp_path / "in.parquet", puzzle=[PROPER] * 9)
    source.write_bytes(b"PAR1" + b"\xff" * 40 + source.read_bytes()[44:])
    with pytest.raises(DatasetError, match=r"in\.parquet cannot be read as Parquet"):
        dataset.solve(source, tmp_path / "out")
    pq.write_table(pa.table([[PROPER], [PROPER]], names=["puzzle"] * 2), source)
    with pytest.raises(DatasetError, match="several columns named 'puzzle'"):
        dataset.solve(source, tmp_path / "out")


def test_a_column_name_sends_no_control_codes(tmp_path: Path) -> None:
    source = store(tmp_path / "in.parquet", **{"\x1b[2J\x9b": [1]})
    with pytest.raises(DatasetError, match="no column 'puzzle'") as raised:
        dataset.solve(source, tmp_path / "out")
    assert str(raised.value).isprintable()


def test_an_edition_gives_the_ratings_of_a_build_in_it(tmp_path: Path) -> None:
    dataset.build(tmp_path / "built", 20, seed=1, edition=2, size=6, variant="killer")
    for edition, agrees in [(2, True), (None, False)]:
        dataset.rate(tmp_path / "built", tmp_path / str(edition), edition=edition)
        rows = dataset.load(tmp_path / str(edition))
        assert rows["rating"].equals(rows["ninefold_rating"]) == agrees
    with pytest.raises(DatasetError, match="edition"):
        dataset.rate(tmp_path / "built", tmp_path / "2")
    with pytest.raises(ValueError, match="edition"):
        dataset.rate(tmp_path / "built", tmp_path / "99", edition=99)
    assert not (tmp_path / "99").exists()
