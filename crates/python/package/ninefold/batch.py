"""Many puzzles at once, on every core, without the GIL, and until Ctrl-C.

Puzzles come as an integer array of shape `(N, 81)` or `(N, 9, 9)`, or the like for another size,
or as a list of texts or of `Puzzle`s. Grids go back in the same form. No row raises: each gets a
`ninefold.Status`, and a row without an answer holds zeros, or `None` in a list.
"""

from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import fresh_seed, integer, limits, split_kind
from ._cells import Bytes
from ._options import (
    CanonOptions,
    CountOptions,
    DedupeOptions,
    GenerateOptions,
    GridsOptions,
    KindOptions,
    RateOptions,
    ShuffleOptions,
    Status,
)
from ._results import LEVEL_NAMES, TECHNIQUE_NAMES
from ._rows import Puzzles, take_rows
from ._sequences import blocks, grid_sequence, puzzle_sequence

__all__ = [
    "Allowed",
    "Checked",
    "Counted",
    "Deduped",
    "Generated",
    "Rated",
    "Solved",
    "Transformed",
    "candidates",
    "canonical",
    "check",
    "count",
    "dedupe",
    "generate",
    "grids",
    "rate",
    "shuffle",
    "solve",
]


@dataclass(frozen=True, kw_only=True, eq=False)
class _Result:
    status: Bytes
    """A `ninefold.Status` for each row."""

    @property
    def ok(self) -> NDArray[np.bool_]:
        """Where the status is `OK`."""
        return np.asarray(self.status == Status.OK.value)


@dataclass(frozen=True, kw_only=True, eq=False)
class Checked(_Result):
    """The status is all that a check finds."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Solved(_Result):
    solutions: Any
    """In the form of the puzzles. A row that is `NOT_UNIQUE` holds its smallest solution."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Counted(_Result):
    counts: NDArray[np.int64]
    """-1 where the status is not `OK`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Allowed(_Result):
    possible: Any
    """For an array, booleans in its shape with one more axis, on which index 0 is the digit 1. For
    a list, the `line` of each `ninefold.Candidates`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rated(_Result):
    """The fields of `ninefold.Rating`, with NaN or `None` where the status is not `OK`."""

    rating: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    level: NDArray[np.object_]
    technique: NDArray[np.object_]
    minutes: NDArray[np.float64] | None = None
    """Only if they were asked for. NaN also where the puzzle is not classic."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Transformed(_Result):
    puzzles: Any
    """In the form of the originals."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Deduped(_Result):
    """A row whose status is not `OK` cannot be compared. It matches nothing, and is kept."""

    keep: NDArray[np.bool_]
    """Where the row is no duplicate."""
    repeats: NDArray[np.int64]
    """The index of the kept row that this one repeats, or -1."""
    against: NDArray[np.int64]
    """The index of the first row of `against` that this one matches, or -1."""
    against_status: Bytes
    """A `ninefold.Status` for each row of `against`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Generated(_Result):
    puzzles: Bytes
    solutions: Bytes
    seed: int
    """The one that was given or drawn."""


def solve(
    puzzles: Puzzles,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **kind: Unpack[KindOptions],
) -> Solved:
    """Solves each puzzle, and proves whether its solution is the only one."""
    taken = take_rows(puzzles, kind)
    solutions, status = _native.solve_rows(taken.rows, limits(threads, timeout))
    return Solved(solutions=taken.give_back(solutions), status=status)


def count(
    puzzles: Puzzles,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[CountOptions],
) -> Counted:
    """Counts each puzzle's solutions, up to `limit`."""
    kind, own = split_kind(options)
    rows = take_rows(puzzles, kind).rows
    counts, status = _native.count_rows(rows, own, limits(threads, timeout))
    return Counted(counts=counts, status=status)


def candidates(
    puzzles: Puzzles,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **kind: Unpack[KindOptions],
) -> Allowed:
    """The digits that each cell of each puzzle takes in at least one solution."""
    taken = take_rows(puzzles, kind)
    lines, status = _native.candidates_rows(taken.rows, limits(threads, timeout))
    size = taken.rows.size()
    if taken.shape is None or size is None:
        return Allowed(possible=lines, status=status)
    possible = np.zeros((*taken.shape, size), np.bool_)
    for row, line in zip(possible, lines, strict=True):
        if line is not None:
            # The dot of an impossible digit and the dash of a samurai's gap come before any digit.
            row.flat = np.frombuffer(line.encode(), np.uint8) > ord("0")
    return Allowed(possible=possible, status=status)


def check(
    puzzles: Puzzles,
    answers: Puzzles | None = None,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **kind: Unpack[KindOptions],
) -> Checked:
    """Scores answers as `OK`, `WRONG` or `UNREADABLE`; `ok.mean()` is their accuracy.

    Any solution of a puzzle is right, and no key is needed. Without `answers`, it tells which
    puzzles have exactly one solution.
    """
    taken, within = take_rows(puzzles, kind), limits(threads, timeout)
    if answers is None:
        return Checked(status=_native.solve_rows(taken.rows, within)[1])
    given = take_rows(answers, kind, "answers")
    if given.length != taken.length:
        raise ValueError(f"there are {taken.length} puzzles and {given.length} answers")
    sizes = taken.rows.size(), given.rows.size()
    if None not in sizes and sizes[0] != sizes[1]:
        raise ValueError("the puzzles have size {} and the answers size {}".format(*sizes))
    return Checked(status=_native.verify_rows(taken.rows, given.rows, within))


def rate(
    puzzles: Puzzles,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[RateOptions],
) -> Rated:
    """Rates each puzzle that has exactly one solution."""
    kind, own = split_kind(options)
    rows = take_rows(puzzles, kind).rows
    codes, status = _native.rate_rows(rows, own, limits(threads, timeout))
    fields = codes.reshape(-1, 6).T
    er, ep, ed = np.where(status == Status.OK.value, fields[:3] / 10, np.nan)
    level = np.array(LEVEL_NAMES, dtype=object)[fields[3]]
    technique = np.array(TECHNIQUE_NAMES, dtype=object)[fields[4]]
    minutes = np.where(fields[5] > 0, (fields[5] - 1) / 10, np.nan) if own.get("minutes") else None
    return Rated(
        rating=er, ep=ep, ed=ed, level=level, technique=technique, minutes=minutes, status=status
    )


def canonical(
    puzzles: Puzzles,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[CanonOptions],
) -> Transformed:
    """`ninefold.canonical` for each puzzle."""
    taken = take_rows(puzzles, {})
    forms, status = _native.canonical_rows(taken.rows, dict(options), limits(threads, timeout))
    return Transformed(puzzles=taken.give_back(forms), status=status)


def dedupe(
    puzzles: Puzzles,
    /,
    *,
    against: Puzzles | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[DedupeOptions],
) -> Deduped:
    """Finds the first of each class of equivalent puzzles, but for the classes in `against`.

    With `by="solution"`, puzzles are duplicates if their only solutions are equivalent grids.
    """
    kind, own = split_kind(options)
    known = take_rows([] if against is None else against, kind, "against")
    taken = take_rows(puzzles, kind)
    (_, against_status), (first, status) = _native.dedupe_rows(
        [known.rows, taken.rows], own, limits(threads, timeout)
    )
    # The engine numbers the rows of `against` first, so a match among them becomes negative here.
    index = first - known.length
    keep = index == np.arange(taken.length)
    return Deduped(
        keep=keep,
        repeats=np.where(keep | (index < 0), -1, index),
        against=np.where(index < 0, first, -1),
        against_status=against_status,
        status=status,
    )


def shuffle(
    puzzles: Puzzles,
    /,
    *,
    start: int = 0,
    threads: int | None = None,
    **options: Unpack[ShuffleOptions],
) -> Transformed:
    """A random equivalent of each puzzle. Row `i` gets the seed's transformation `start + i`.

    So the same seed and start move the solutions to match.
    """
    taken, first = take_rows(puzzles, {}), integer("start", start)
    moved, status = _native.shuffle_rows(
        taken.rows, dict(options), fresh_seed(), first, limits(threads)
    )
    return Transformed(puzzles=taken.give_back(moved), status=status)


def generate(
    count: int,
    /,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[GenerateOptions],
) -> Generated:
    """The puzzles of `ninefold.generate` and their solutions, as `(N, 81)` arrays."""
    within = limits(threads, timeout)
    sequence = puzzle_sequence(count, options)
    puzzles = np.zeros((count, sequence.array_side() ** 2), np.uint8)
    solutions = np.zeros(puzzles.shape, np.uint8)
    status = np.zeros(count, np.uint8)
    for block in blocks(count):
        sequence.fill(block.start, puzzles[block], solutions[block], status[block], within)
    return Generated(puzzles=puzzles, solutions=solutions, seed=sequence.seed, status=status)


def grids(
    count: int,
    /,
    *,
    threads: int | None = None,
    **options: Unpack[GridsOptions],
) -> Bytes:
    """The grids of `ninefold.grids`, as an `(N, 81)` array."""
    sequence = grid_sequence(count, options)
    filled = np.zeros((count, sequence.array_side() ** 2), np.uint8)
    sequence.fill(0, filled, limits(threads))
    return filled
