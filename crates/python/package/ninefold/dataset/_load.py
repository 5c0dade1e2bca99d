"""Loads and verifies a stored dataset."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa

from .._errors import DatasetError
from .._replace import StrPath
from ._formats import decode
from ._manifest import File, Manifest, find_damage, read
from ._summary import Summary, summarise


def verify(folder: StrPath, /) -> Summary:
    """Raises `DatasetError` unless the dataset is finished and every file matches its checksum."""
    manifest = finished(Path(folder))
    _check_files(Path(folder), manifest.files)
    return summarise(manifest, Path(folder))


def load(folder: StrPath, /, *, split: str | None = None) -> pa.Table:
    """A finished dataset, or one split of it, in memory. The files that it reads are verified."""
    root = Path(folder)
    all_files = finished(root).files
    files = all_files
    if split is not None:
        files = [file for file in all_files if _split_of(file) == split]
        if not files:
            splits = ", ".join(sorted({_split_of(file) for file in all_files}))
            raise DatasetError(f"{root} has no rows in {split!r}; it has some in {splits}")
    _check_files(root, files)
    tables = [decode(root / file["path"]) for file in files]
    try:
        return pa.concat_tables(tables, promote_options="permissive")
    except pa.ArrowTypeError as cause:
        raise DatasetError(f"the files of {root} do not fit in one table: {cause}") from None


def finished(folder: Path) -> Manifest:
    """Reads the manifest, and raises `DatasetError` if any shard is still to be made."""
    manifest = read(folder)
    if not manifest.complete:
        raise DatasetError(
            f"{folder} has {len(manifest.shards)} of its {manifest.shard_count} shards; "
            f"run the same {manifest.task} again to finish it"
        )
    return manifest


def _split_of(file: File) -> str:
    return Path(file["path"]).parent.as_posix()


def _check_files(folder: Path, files: Iterable[File]) -> None:
    for file in files:
        if problem := find_damage(folder, file):
            raise DatasetError(f"{problem}; run again what made the dataset to mend it")
