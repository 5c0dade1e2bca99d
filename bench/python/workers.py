"""Times a build on two Ray workers against one, and prints a Markdown table."""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeAlias

sys.path.append(str(Path(__file__).resolve().parents[2] / "crates/python/tests"))

from local_ray import local_ray
from ninefold import dataset

COUNT, SHARD_SIZE = 20_000, 1000

Timed: TypeAlias = tuple[float, list[bytes]]
"""Seconds, and the files that were built in them."""


def timed_build(count: int, *, ray: bool) -> Timed:
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        built = dataset.build(
            folder, count, seed=1, shard_size=SHARD_SIZE, ray=ray, threads=1, progress=False
        )
        seconds = time.perf_counter() - started
        return seconds, [path.read_bytes() for path in built.files]


def timed_on_ray(workers: int) -> Timed:
    with local_ray(workers):
        timed_build(workers * SHARD_SIZE, ray=True)  # Workers load the package.
        return timed_build(COUNT, ray=True)


def report(name: str, seconds: float, base: float) -> None:
    rate = float(f"{COUNT / seconds:.2g}")
    print(f"| {name} | {seconds:.1f} | {rate:.0f} | {base / seconds:.1f}x |", flush=True)


def main() -> None:
    print(f"| {COUNT:,} rated minimal puzzles | Seconds | A second | Against one process |")
    print("|---|--:|--:|--:|")
    alone, expected = timed_build(COUNT, ray=False)
    report("One process, one thread", alone, alone)
    size, times = sum(map(len, expected)), []
    for workers in (1, 2):
        # Each instance gets a process of its own, since Ray remembers the last one.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            seconds, files = process.submit(timed_on_ray, workers).result()
        assert files == expected
        report(f"Ray workers: {workers}", seconds, alone)
        times.append(seconds)
    print(
        f"\nTwo workers against one: {times[0] / times[1]:.1f}x. Bytes a row: {size / COUNT:.0f}."
    )


if __name__ == "__main__":
    main()
