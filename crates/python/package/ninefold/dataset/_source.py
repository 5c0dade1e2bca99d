"""Reads an existing Parquet dataset in chunks of rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pyarrow as pa
import pyarrow.parquet as pq

from .._errors import DatasetError
from ._load import finished
from ._manifest import FILE_NAME, checksum

_USUAL_COLUMNS = ("puzzle", "question", "quizzes", "puzzles", "quiz")
# Without a buffer, pyarrow reads a whole row group at once, however large.
_BUFFER_BYTES = 1 << 20


@contextmanager
def _opened(path: Path) -> Iterator[pq.ParquetFile]:
    """Opens a Parquet file. Errors in opening or reading it become a `DatasetError` naming it."""
    try:
        with pq.ParquetFile(path, buffer_size=_BUFFER_BYTES, pre_buffer=False) as file:
            yield file
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError, OSError) as cause:
        reason = " ".join(str(cause).split())
        raise DatasetError(f"{path} cannot be read as Parquet: {reason}") from None


@dataclass(frozen=True)
class SourceFile:
    path: Path
    name: str
    """Its path within the source."""
    rows: int
    schema: pa.Schema

    @classmethod
    def open(cls, path: Path, root: Path) -> Self:
        with _opened(path) as file:
            name = path.relative_to(root).as_posix()
            return cls(path, name, file.metadata.num_rows, file.schema_arrow)

    def identity(self) -> dict[str, object]:
        """What the manifest keeps, so that a resumed run can tell if this file has changed."""
        return {"path": self.name, "rows": self.rows, "sha256": checksum(self.path)}

    def chunks(self, size: int) -> Iterator[pa.Table]:
        """Yields tables of exactly `size` rows, whatever the row groups, and then any remainder."""
        pending = self.schema.empty_table()
        with _opened(self.path) as file:
            for batch in file.iter_batches(batch_size=min(size, self.rows or 1)):
                pending = pa.concat_tables([pending, pa.Table.from_batches([batch])])
                if len(pending) >= size:
                    yield pending.slice(0, size)
                    pending = pending.slice(size)
        if len(pending):
            yield pending


def find_files(source: Path) -> list[SourceFile]:
    if not source.is_dir():
        files = [SourceFile.open(source, source.parent)]
    else:
        if (source / FILE_NAME).exists():
            finished(source)
        files = [
            SourceFile.open(path, source)
            for path in sorted(source.rglob("*.parquet"), key=Path.as_posix)
            if path.is_file()
            and not any(part.startswith((".", "_")) for part in path.relative_to(source).parts)
        ]
    if not any(file.rows for file in files):
        raise DatasetError(f"{source} holds no Parquet rows")
    return files


def puzzle_column(files: list[SourceFile], requested: str | None) -> str:
    usual = (name for it in _USUAL_COLUMNS for name in files[0].schema.names if name.lower() == it)
    column = requested or next(usual, _USUAL_COLUMNS[0])
    for file in files:
        if column not in file.schema.names:
            raise DatasetError(
                f"{file.path} has no column {column!r}; "
                f"give one of {', '.join(file.schema.names)} as the column"
            )
        if file.schema.names.count(column) > 1:
            raise DatasetError(f"{file.path} has several columns named {column!r}")
        data_type = file.schema.field(column).type
        if not holds_text(data_type) and not _holds_cells(data_type):
            raise DatasetError(
                f"{file.path}: column {column!r} must hold text or lists of integers; "
                f"found {data_type}"
            )
    return column


def holds_text(data_type: pa.DataType) -> bool:
    values = data_type.value_type if isinstance(data_type, pa.DictionaryType) else data_type
    return values in (pa.string(), pa.large_string(), pa.string_view())


def _holds_cells(data_type: pa.DataType) -> bool:
    if not isinstance(data_type, pa.ListType | pa.LargeListType | pa.FixedSizeListType):
        return False
    return pa.types.is_integer(data_type.value_type) or _holds_cells(data_type.value_type)
