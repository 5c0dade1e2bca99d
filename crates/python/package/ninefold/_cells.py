"""Checks the dtype, shape and range of arrays of cells."""

from math import isqrt
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native

Bytes: TypeAlias = NDArray[np.uint8]

SMALLEST_SIDE, LARGEST_SIDE = 3, 25


def as_array(name: str, value: object) -> NDArray[Any]:
    try:
        return np.asarray(value)
    except ValueError as cause:
        raise ValueError(f"{name} has the wrong shape: its rows differ in length") from cause


def place_in(name: str, faults: NDArray[np.bool_]) -> str:
    """The first fault's place, as Python would index it."""
    return f"{name}[{', '.join(map(str, np.unravel_index(faults.argmax(), faults.shape)))}]"


def _side(shape: tuple[int, ...]) -> int | None:
    """The side of the puzzle that has this shape, if one has."""
    match shape:
        # Nine cells are a classic row, so a 3x3 puzzle must come as a square.
        case (cells,) if cells > 9 and isqrt(cells) ** 2 == cells:
            side = isqrt(cells)
        case (rows, columns) if rows == columns:
            side = rows
        case _:
            return None
    return side if SMALLEST_SIDE <= side <= LARGEST_SIDE else None


def as_rows(
    name: str, array: NDArray[Any], kind: _native.Kind, *, is_batch: bool
) -> tuple[_native.Rows, Bytes]:
    """The array as contiguous bytes, a puzzle to a row."""
    side = _side(array.shape[1:] if is_batch else array.shape)
    if side is None:
        shapes = "(N, 81) or (N, 9, 9)" if is_batch else "(81,) or (9, 9)"
        advice = "; ninefold.batch takes many puzzles" if _side(array.shape[1:]) else ""
        raise ValueError(
            f"{name} must have shape {shapes}, or the like for another size; "
            f"found {array.shape}{advice}"
        )
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must have an integer dtype; found {array.dtype}")
    cells = np.ascontiguousarray(array, dtype=np.uint8).reshape(-1, side * side)
    rows = _native.Rows.of_cells(cells, kind)
    _check_range(name, array, rows.size() or side)
    return rows, cells


def _check_range(name: str, array: NDArray[Any], size: int) -> None:
    # Read as unsigned, a negative number is huge, so one pass finds both faults.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if unsigned.max(initial=0) > size:
        faults = unsigned > size
        raise ValueError(
            f"{place_in(name, faults)} is {array[faults][0]}, out of range: "
            f"a cell holds 1 to {size}, or 0 for a blank"
        )
