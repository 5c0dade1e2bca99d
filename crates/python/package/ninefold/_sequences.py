"""Turns the options of `generate` and `grids` into the engine's sequences."""

from collections.abc import Iterator

from . import _native
from ._arguments import fresh_seed, integer, kind_of, split_kind
from ._options import GenerateOptions, GridsOptions

_BLOCK = 1 << 17


def puzzle_sequence(count: int, options: GenerateOptions) -> _native.Generator:
    kind, own = split_kind({**options, "symmetry": options.get("symmetry") or None})
    return _native.Generator(integer("count", count), kind_of(kind), own, fresh_seed())


def grid_sequence(count: int, options: GridsOptions) -> _native.Grids:
    kind, own = split_kind(options)
    return _native.Grids(integer("count", count), kind_of(kind), own, fresh_seed())


def blocks(count: int) -> Iterator[slice]:
    """Parts of a long request, so that the engine never holds all of it."""
    return (slice(first, min(first + _BLOCK, count)) for first in range(0, count, _BLOCK))
