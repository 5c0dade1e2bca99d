"""Builds a dataset of generated puzzles."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Literal, Unpack

from .._arguments import choice, integer, seed_or_fresh
from .._replace import StrPath
from .._results import LEVELS
from ._formats import FORMATS
from ._manifest import FILE_NAME, Manifest, read
from ._recipe import Recipe
from ._run import SHARD_ROWS, RunOptions, run
from ._shares import Weights, check_split_names, whole_weights
from ._summary import Summary

_MOST_PUZZLES = 10**12


def build(
    folder: StrPath,
    count: int,
    /,
    *,
    seed: int | None = None,
    levels: Mapping[str, float] | Iterable[str] | str | None = None,
    splits: Mapping[str, float] | None = None,
    augment: int = 0,
    steps: bool = False,
    format: Literal["parquet", "csv"] = "parquet",
    shard_size: int | None = None,
    **how: Unpack[RunOptions],
) -> Summary:
    """Writes `count` rated classic puzzles into `folder`, or finishes a build that was cut short.

    `levels` gives the mix; without it the puzzles are minimal, of any level. `splits` defaults to
    90% `train` and 10% `test`. `augment` adds that many shuffled copies of each puzzle, and
    `steps` a solving path. `shard_size` counts puzzles. Without a `seed`, one is drawn and kept.
    """
    root = Path(folder)
    if seed is None and (root / FILE_NAME).exists():
        seed = read(root).seed
    if choice("format", format, FORMATS) == "csv" and steps:
        raise ValueError("CSV has no column for steps; use Parquet")
    augment = integer("augment", augment, 0, 1_000_000)
    if shard_size is None:
        shard_size = max(1, SHARD_ROWS // (augment + 1))
    recipe = Recipe(
        count=integer("count", count, 1, _MOST_PUZZLES),
        seed=seed_or_fresh(seed),
        levels=None if levels is None else _mix(levels),
        splits=whole_weights("splits", {"train": 9, "test": 1} if splits is None else splits),
        augment=augment,
        steps=bool(steps),
        format=format,
        shard_size=integer("shard_size", shard_size, 1, _MOST_PUZZLES),
    )
    check_split_names(recipe.splits)
    # The order of the splits matters, and a JSON object need not keep it.
    splits_in_order = [{"name": name, "weight": weight} for name, weight in recipe.splits.items()]
    options = asdict(recipe) | {"seed": str(recipe.seed), "splits": splits_in_order}
    shard_count = -(-recipe.count // recipe.shard_size)
    plan = Manifest(task="build", options=options, shard_count=shard_count, shards={})
    return run(root, plan, (partial(recipe.make_shard, n) for n in range(shard_count)), how)


def _mix(levels: Mapping[str, float] | Iterable[str] | str) -> Weights:
    weights = whole_weights("levels", levels)
    for name in weights:
        choice("a level", name, LEVELS)
    return {name: weights[name] for name in LEVELS if name in weights}
