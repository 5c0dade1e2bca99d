"""Turns the options of `generate` and `grids` into the engine's sequences."""

from collections.abc import Iterator
from typing import TypeAlias, TypeVar, cast

from . import _native
from ._arguments import KindOptions, integer, kind_of, optional_text, text

T = TypeVar("T")
Span: TypeAlias = T | tuple[T | None, T | None] | None

_BLOCK = 1 << 17


class OrderOptions(KindOptions, total=False):
    """What generated puzzles must be. A pair is a range with both ends; `None` leaves one open."""

    level: Span[str]
    rating: Span[float]
    clues: Span[int]
    technique: str | None
    symmetry: str | None
    pattern: str | None
    minimal: bool


def _ends(name: str, span: object) -> tuple[str | None, ...] | None:
    if span is None:
        return None
    ends = span if isinstance(span, tuple | list) else (span, span)
    if len(ends) != 2:
        raise ValueError(f"{name} must be one value or (lowest, highest); found {span!r}")
    return tuple(None if end is None else str(end) for end in ends)


def generator(seed: int, start: int, count: int, options: OrderOptions) -> _native.Generator:
    rest = dict(options)
    order = {
        **{name: _ends(name, rest.pop(name, None)) for name in ("level", "rating", "clues")},
        **{name: optional_text(name, rest.pop(name, None)) for name in ("technique", "pattern")},
        "symmetry": text("symmetry", rest.pop("symmetry", None) or "none"),
        "minimal": bool(rest.pop("minimal", False)),
    }
    sequence = _native.Generator(seed, kind_of(cast(KindOptions, rest)), order)
    sequence.check(integer("start", start), integer("count", count))
    return sequence


def grid_sequence(
    seed: int, start: int, count: int, corner: int | None, kind: KindOptions
) -> _native.Grids:
    digit = None if corner is None else integer("corner", corner, 1, 9)
    sequence = _native.Grids(seed, kind_of(kind), digit)
    sequence.check(integer("start", start), integer("count", count))
    return sequence


def blocks(count: int) -> Iterator[slice]:
    """Parts of a long order, so that the engine never holds all of it."""
    return (slice(first, min(first + _BLOCK, count)) for first in range(0, count, _BLOCK))
