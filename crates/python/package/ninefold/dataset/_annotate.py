"""Solves or rates an existing dataset, into a Parquet copy with further columns."""

from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, Unpack

import pyarrow as pa

from .. import batch
from .._arguments import integer, seconds
from .._errors import DatasetError
from .._options import Status
from .._paths import local_path
from .._puzzle import Puzzle
from .._replace import StrPath
from ._formats import Part, encode
from ._manifest import Manifest
from ._run import SHARD_ROWS, RunOptions, count_shards, run
from ._source import holds_text, open_source
from ._splits import lay_out
from ._summary import Summary

_Columns: TypeAlias = "dict[str, pa.Array[Any]]"


def solve(
    source: StrPath,
    folder: StrPath,
    /,
    *,
    column: str | None = None,
    shard_size: int = SHARD_ROWS,
    timeout: float | None = None,
    **run_options: Unpack[RunOptions],
) -> Summary:
    """Copies a file or folder into `folder`, adding `solution` and `solve_status`.

    The source is Parquet, CSV or JSONL. The copy is Parquet, with the source's splits kept apart.
    No column is replaced: if a new column's name is in use, it gets the prefix `ninefold_`.
    As with `build`, the same call resumes an interrupted run.
    """
    return _annotate("solve", source, folder, column, shard_size, timeout, None, run_options)


def rate(
    source: StrPath,
    folder: StrPath,
    /,
    *,
    column: str | None = None,
    shard_size: int = SHARD_ROWS,
    timeout: float | None = None,
    edition: int | None = None,
    **run_options: Unpack[RunOptions],
) -> Summary:
    """As `solve`, adding `rating`, `ep`, `ed`, `level`, `technique` and `rate_status`.

    `edition` is that of `ninefold.rate`. Only the ratings of variants depend on it.
    """
    if edition is not None:
        edition = integer("edition", edition, 1)
        batch.rate([], edition=edition)  # An unknown edition is refused before a folder is begun.
    return _annotate("rate", source, folder, column, shard_size, timeout, edition, run_options)


def _annotate(
    task: str,
    source_path: StrPath,
    folder_path: StrPath,
    column: str | None,
    shard_size: int,
    timeout: float | None,
    edition: int | None,
    run_options: RunOptions,
) -> Summary:
    source, folder = local_path(source_path), local_path(folder_path)
    size = integer("shard_size", shard_size, 1, 2**31 - 1)
    if folder.resolve().is_relative_to(source.resolve()):
        raise DatasetError(f"{folder} is within the source; choose a folder outside it")
    files, column = open_source(source, column)
    taken = frozenset(name for file in files for name in file.schema.names)
    annotator = _Annotator(task, column, seconds(timeout), edition, taken)
    options: dict[str, Any] = {
        "column": annotator.column,
        "shard_size": size,
        "timeout": annotator.timeout,
        "source": [file.identity() for file in files],
    }
    if edition is not None:
        options["edition"] = edition
    layout = lay_out(source, [file.name for file in files if file.rows])
    subfolders = [
        layout.folders[file.name] for file in files for _ in range(count_shards(file.rows, size))
    ]
    plan = Manifest(
        task=task,
        options=options,
        shard_count=len(subfolders),
        shards={},
        source_splits=layout.splits,
    )
    chunks = (rows for file in files for rows in file.chunks(size))
    jobs = (
        partial(annotator.make_shard, rows, subfolders[shard], shard)
        for shard, rows in enumerate(chunks)
    )
    return run(folder, plan, jobs, run_options, subfolders)


@dataclass(frozen=True)
class _Annotator:
    """Adds the columns of one task, `solve` or `rate`, to the rows of a shard."""

    task: str
    column: str
    timeout: float | None
    edition: int | None
    taken_names: frozenset[str]

    def make_shard(
        self, rows: pa.Table, folder: str, shard: int, threads: int | None
    ) -> list[Part]:
        puzzles = rows[self.column].to_pylist()
        if not holds_text(rows[self.column].type):
            puzzles = [_text_of_cells(cells) for cells in puzzles]
        if self.task == "solve":
            columns = _solutions(puzzles, threads, self.timeout)
        else:
            columns = _ratings(puzzles, threads, self.timeout, self.edition)
        for name, values in columns.items():
            while name in self.taken_names:
                name = f"ninefold_{name}"
            rows = rows.append_column(name, values)
        return [encode(rows, folder, shard)]


def _text_of_cells(cells: list[Any] | None) -> str | None:
    """The puzzle as text, or `None` if the cells are no puzzle. That row becomes unreadable."""
    try:
        return None if cells is None else str(Puzzle(cells))
    except (TypeError, ValueError):
        return None


def _statuses(result: batch.Solved | batch.Rated) -> "pa.Array[Any]":
    return pa.array([str(status) for status in Status]).take(result.status)


def _solutions(puzzles: list[Any], threads: int | None, timeout: float | None) -> _Columns:
    solved = batch.solve(puzzles, threads=threads, timeout=timeout)
    return {"solution": pa.array(solved.solutions, pa.string()), "solve_status": _statuses(solved)}


def _ratings(
    puzzles: list[Any], threads: int | None, timeout: float | None, edition: int | None
) -> _Columns:
    rated = batch.rate(puzzles, threads=threads, timeout=timeout, edition=edition)
    return {
        **{name: pa.array(getattr(rated, name), mask=~rated.ok) for name in ("rating", "ep", "ed")},
        "level": pa.array(rated.level, pa.string()),
        "technique": pa.array(rated.technique, pa.string()),
        "rate_status": _statuses(rated),
    }
