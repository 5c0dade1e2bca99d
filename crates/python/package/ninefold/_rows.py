"""The forms in which many puzzles may come."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import kind_of
from ._cells import as_array, as_rows
from ._puzzle import Puzzle

Puzzles: TypeAlias = NDArray[Any] | Iterable[Any]


class TakenRows(NamedTuple):
    rows: _native.Rows
    length: int
    give_back: Callable[[Any], Any]
    """Puts the engine's grids into the form that the puzzles came in."""
    shape: tuple[int, ...] | None = None
    """That of the array, if they came in one."""


def take_rows(value: object, options: Mapping[str, object], name: str = "puzzles") -> TakenRows:
    kind = kind_of(options)
    if isinstance(value, str | bytes | Puzzle):
        raise TypeError(f"{name} must be many; put a single one in a list")
    if hasattr(value, "__array__"):
        array = as_array(name, value)
        if array.ndim == 1 and array.dtype.kind in "OUT":
            return _take_items(name, array.tolist(), kind)
    elif isinstance(value, Iterable):
        items = list(value)
        if not items or not isinstance(items[0], list | tuple | np.ndarray | int):
            return _take_items(name, items, kind)
        array = as_array(name, items)
    else:
        raise TypeError(f"{name} must be an array or a list; found {type(value).__name__}")
    return TakenRows(
        as_rows(name, array, kind, is_batch=True)[0],
        len(array),
        lambda grids: grids.reshape(array.shape).astype(array.dtype, copy=False),
        array.shape,
    )


def _take_items(name: str, items: list[object], kind: _native.Kind) -> TakenRows:
    def unwrap(index: int, item: object) -> str | _native.Puzzle | None:
        if isinstance(item, str):
            # A model's output may end in half a surrogate pair, which Rust cannot take.
            return item.encode(errors="replace").decode()
        if isinstance(item, Puzzle):
            return item._held
        # pandas marks missing text with NaN.
        if item is None or (isinstance(item, float) and np.isnan(item)):
            return None
        raise TypeError(f"{name}[{index}] must be text, a Puzzle or None; found {item!r}")

    natives = [
        item if isinstance(item, str) and item.isascii() else unwrap(index, item)
        for index, item in enumerate(items)
    ]
    return TakenRows(
        _native.Rows.of_items(natives, kind),
        len(items),
        lambda grids: [Puzzle._of(it) if isinstance(it, _native.Puzzle) else it for it in grids],
    )
