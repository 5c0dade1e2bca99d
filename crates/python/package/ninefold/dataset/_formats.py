"""Converts between tables and the Parquet or CSV files of shards."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

FORMATS = ("parquet", "csv")

# CSV files have the same columns as the public Sudoku-Extreme dataset.
_CSV_TYPES: dict[str, pa.DataType] = {
    "source": pa.string(),
    "question": pa.string(),
    "answer": pa.string(),
    "rating": pa.float64(),
}


class Part(NamedTuple):
    """One file of a shard, not yet written."""

    path: str
    rows: int
    data: bytes


def encode(table: pa.Table, folder: str, shard: int, format: str = "parquet") -> Part:
    path = Path(folder, f"part-{shard:06}.{format}").as_posix()
    return Part(path, len(table), _csv(table) if format == "csv" else _parquet(table))


def decode(path: Path) -> pa.Table:
    if path.suffix == ".csv":
        options = pyarrow.csv.ConvertOptions(column_types=_CSV_TYPES)
        return pyarrow.csv.read_csv(path, convert_options=options)
    with pq.ParquetFile(path) as file:
        return file.read()


def _parquet(table: pa.Table) -> bytes:
    out = io.BytesIO()
    pq.write_table(table, out, compression="zstd")
    return out.getvalue()


def _csv(table: pa.Table) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_CSV_TYPES)
    columns = (table[name].to_pylist() for name in ("puzzle", "solution", "rating"))
    writer.writerows(("ninefold", *row) for row in zip(*columns, strict=True))
    return out.getvalue().encode()
