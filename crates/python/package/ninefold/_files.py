"""Files of puzzles, in the command's formats."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, count, islice
from pathlib import Path
from typing import IO, Any, Literal, Unpack, overload

from . import _native
from ._arguments import choice, kind_of, split_kind, text
from ._errors import ParseError, Unsupported
from ._in_place import ELSEWHERE, is_safe_to_replace, note_reading, selection_of
from ._options import FORMATS_BY_SUFFIX, KindOptions, ReadOptions
from ._paths import local_path
from ._puzzle import Puzzle, take_all
from ._replace import StrPath, replace

_ONLY_READ = (".gz", ".ods", ".xlsx")


class _ReadOptions(ReadOptions, total=False):
    solutions: bool


@overload
def read(
    source: StrPath | IO[Any],
    /,
    *,
    errors: Literal["raise"] = "raise",
    **options: Unpack[_ReadOptions],
) -> Iterator[Puzzle]: ...
@overload
def read(
    source: StrPath | IO[Any], /, *, errors: Literal["none"], **options: Unpack[_ReadOptions]
) -> Iterator[Puzzle | None]: ...
def read(
    source: StrPath | IO[Any],
    /,
    *,
    errors: Literal["raise", "none"] = "raise",
    solutions: bool = False,
    **options: Unpack[ReadOptions],
) -> Iterator[Puzzle | None]:
    """Yields the puzzles of a path or open file, in bounded memory.

    The `format` and the `symbols` are recognised unless they are given.
    A record that is no puzzle raises `ParseError`, or yields `None` with `errors="none"`.
    With `solutions`, a record that states its solution yields that in place of its puzzle.
    """
    choice("errors", errors, ("raise", "none"))
    kind, own = split_kind(options)
    with ExitStack() as opened:
        if isinstance(source, str | os.PathLike):
            file: IO[Any] = opened.enter_context(local_path(source).open("rb"))
        elif hasattr(source, "read"):
            file = source
        else:
            raise TypeError(f"source must be a path or an open file; found {type(source).__name__}")
        reader = _native.Reader(_bytes_of(file), kind_of(kind), own, bool(solutions))
        reading = note_reading(file, kind_of(kind), own)
        for number in count():
            try:
                found = reader.next()
            except ParseError as error:
                if errors == "raise":
                    name = str(getattr(file, "name", "")) or None
                    raise ParseError(error.message, error.line, error.column, name) from None
                yield None
                continue
            if found is None:
                return
            puzzle, may_hide_rules, own_text = found
            origin = None if solutions else (reading, number)
            yield Puzzle._of(
                puzzle, may_hide_rules=may_hide_rules, origin=origin, own_text=own_text or ""
            )


def _bytes_of(file: IO[Any]) -> Callable[[int], bytes]:
    if not isinstance(file.read(0), str):
        return file.read
    surplus = bytearray()

    def read_encoded(most: int) -> bytes:
        if not surplus:
            surplus.extend(file.read(most).encode(errors="replace"))
        chunk = bytes(surplus[:most])
        del surplus[:most]
        return chunk

    return read_encoded


def write(
    puzzles: str | Puzzle | Iterable[Any],
    path: StrPath,
    /,
    *,
    format: str | None = None,
    **kind: Unpack[KindOptions],
) -> None:
    """Writes puzzles in the format that the suffix names, or else a line each.

    They are written as they come, and the file is replaced only once the new one is whole, so they
    may come from that file. If it holds more than puzzles, it then keeps its own text, less the
    records that are not among `puzzles`. Raises `Unsupported` if a rule or a field would be lost.
    """
    path = local_path(path)
    named = format or FORMATS_BY_SUFFIX.get(path.suffix.lower(), "line")
    writer = _native.Writer(text("format", named))
    rest = iter([puzzles] if isinstance(puzzles, str | Puzzle) else puzzles)
    # `read` opens its file only when the first puzzle is asked for.
    items = chain(list(islice(rest, 1)), rest)
    if is_safe_to_replace(path, writer):
        replace(path, _written(take_all(items, kind), writer, path))
    elif kind:
        raise Unsupported(f"{path} has no place for further rules; {ELSEWHERE}")
    else:
        replace(path, selection_of(path, items, format))
    if path.suffix.lower() in _ONLY_READ:
        warnings.warn(f"{path} is written as plain text, not as {path.suffix}", stacklevel=2)


def _written(
    puzzles: Iterable[_native.Puzzle], writer: _native.Writer, path: Path
) -> Iterator[bytes]:
    head, tail = writer.ends()
    yield head
    for index, puzzle in enumerate(puzzles):
        try:
            yield writer.puzzle(index, puzzle)
        except Unsupported as refusal:
            raise Unsupported(f"puzzles[{index}]: {refusal}") from None
    yield tail
    if not is_safe_to_replace(path, writer):
        raise Unsupported(f"{path} was read meanwhile, and holds more than puzzles; {ELSEWHERE}")
