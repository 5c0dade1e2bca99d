"""The record of how a dataset was made, and of the files that it has so far."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Self, TypedDict

from .. import _native
from .._errors import DatasetError
from .._replace import StrPath, replace

# Readers of Parquet folders skip names that start with an underscore.
FILE_NAME = "_manifest.json"
# Raised only by a change that an older reader would get wrong. Unknown fields are ignored.
FORMAT_VERSION = 1


class File(TypedDict):
    path: str
    rows: int
    sha256: str


@dataclass(kw_only=True)
class Manifest:
    """A dataset's `_manifest.json`."""

    task: str
    """`build`, `solve` or `rate`."""
    options: dict[str, Any]
    """Everything that decides the rows. A build's `seed` is a string, as JSON loses digits."""
    shard_count: int
    shards: dict[int, list[File]]
    """The `path`, `rows` and `sha256` of the files of each finished shard."""
    version: str = _native.VERSION
    """The release of Ninefold that began the dataset."""

    @property
    def complete(self) -> bool:
        return len(self.shards) == self.shard_count

    @property
    def files(self) -> list[File]:
        return [file for _, files in sorted(self.shards.items()) for file in files]

    @property
    def rows(self) -> int:
        return sum(file["rows"] for file in self.files)

    @classmethod
    def read(cls, folder: StrPath, /) -> Self:
        path = Path(folder, FILE_NAME)
        try:
            stored = json.loads(path.read_bytes())
            if stored["ninefold_dataset"] > FORMAT_VERSION:
                raise DatasetError(f"{path} needs a later release of ninefold")
            return cls(
                task=stored["task"],
                options=dict(stored["options"]),
                shard_count=int(stored["shard_count"]),
                shards={
                    int(shard["number"]): [_checked(file) for file in shard["files"]]
                    for shard in stored["shards"]
                },
                version=stored["version"],
            )
        except (FileNotFoundError, NotADirectoryError):
            raise DatasetError(f"{folder} is not a dataset: it has no {FILE_NAME}") from None
        except KeyError as field:
            raise DatasetError(f"{path} is damaged: it lacks {field}") from None
        except (TypeError, ValueError) as cause:
            raise DatasetError(f"{path} is damaged: {cause}") from None


def _checked(file: dict[str, Any]) -> File:
    path = PurePosixPath(file["path"])
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"{path} is outside the dataset")
    return File(path=file["path"], rows=int(file["rows"]), sha256=file["sha256"])


def save(manifest: Manifest, folder: Path) -> None:
    stored = {
        "ninefold_dataset": FORMAT_VERSION,
        "version": manifest.version,
        "task": manifest.task,
        "options": manifest.options,
        "complete": manifest.complete,
        "rows": manifest.rows,
        "shard_count": manifest.shard_count,
        "shards": [{"number": n, "files": files} for n, files in sorted(manifest.shards.items())],
    }
    replace(folder / FILE_NAME, json.dumps(stored, indent=1).encode() + b"\n")


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fault(folder: Path, file: File) -> str | None:
    """What is wrong with a file that the manifest lists, if anything."""
    path = folder / file["path"]
    if not path.is_file():
        return f"{path} is missing"
    return None if checksum(path) == file["sha256"] else f"{path} does not match its checksum"
