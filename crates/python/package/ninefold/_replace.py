"""Writes a file so that it is never seen in part."""

import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]

# Readers of Parquet folders skip names that start with a dot.
PARTIAL_FILES = ".ninefold-*.partial"


def replace(path: Path, chunks: Iterable[bytes]) -> None:
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:  # A pipe or device cannot be replaced.
            stream.writelines(chunks)
        return
    target = path.resolve()
    partial = target.with_name(PARTIAL_FILES.replace("*", secrets.token_hex(8)))
    try:
        with partial.open("xb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        if error.errno is None or error.filename not in (None, str(partial)):
            raise  # It came from the source of the chunks.
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            partial.unlink()
