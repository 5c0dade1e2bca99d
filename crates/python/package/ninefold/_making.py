"""Puzzles and full grids, made to order."""

from typing import Unpack, overload

from . import _native
from ._arguments import KindOptions, Limits, limits, seed_or_fresh
from ._orders import OrderOptions, blocks, generator, grid_sequence
from ._puzzle import Puzzle


@overload
def generate(
    count: None = None,
    /,
    *,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
    **order: Unpack[OrderOptions],
) -> Puzzle: ...
@overload
def generate(
    count: int,
    /,
    *,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
    **order: Unpack[OrderOptions],
) -> list[Puzzle]: ...
def generate(
    count: int | None = None,
    /,
    *,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
    **order: Unpack[OrderOptions],
) -> Puzzle | list[Puzzle]:
    """One puzzle, or a list of `count` different ones. Each has exactly one solution.

    They are those numbered from `start` in the sequence of this seed and order, which is the
    command's. Raises `Impossible` if no puzzle meets the order.
    """
    wanted = 1 if count is None else count
    sequence = generator(seed_or_fresh(seed), start, wanted, order)
    puzzles = _collect(sequence, start, wanted, limits(threads, timeout))
    return puzzles[0] if count is None else puzzles


def grids(
    count: int,
    /,
    *,
    seed: int | None = None,
    start: int = 0,
    corner: int | None = None,
    threads: int | None = None,
    **kind: Unpack[KindOptions],
) -> list[Puzzle]:
    """`count` different full grids, with `corner` at the top left if that is given."""
    sequence = grid_sequence(seed_or_fresh(seed), start, count, corner, kind)
    return _collect(sequence, start, count, limits(threads))


def _collect(
    sequence: _native.Generator | _native.Grids, start: int, count: int, within: Limits
) -> list[Puzzle]:
    return [
        Puzzle._of(made)
        for block in blocks(count)
        for made in sequence.puzzles(start + block.start, block.stop - block.start, within)
    ]
