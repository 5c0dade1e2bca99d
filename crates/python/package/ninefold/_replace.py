"""Writes a file so that it is never seen in part."""

import os
import secrets
import shutil
from pathlib import Path
from typing import TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]

# Readers of Parquet folders skip names that start with a dot.
PARTIAL_FILES = ".ninefold-*.partial"


def replace(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or device cannot be replaced.
        return
    target = path.resolve()
    partial = target.with_name(PARTIAL_FILES.replace("*", secrets.token_hex(8)))
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)
