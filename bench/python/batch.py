"""Times batch calls from Python against the same calls in Rust, and prints a Markdown table.

An argument names a `library_speed` program that is already built.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ninefold import batch

ROOT = Path(__file__).resolve().parents[2]
# The two take turns, and the best time of each counts: noise only ever adds.
ROUNDS = 9

Cells = NDArray[np.uint8]
Result = batch.Solved | batch.Counted | batch.Rated | batch.Generated
CALLS: dict[str, Callable[[Cells, int], Result]] = {
    "solve": lambda puzzles, threads: batch.solve(puzzles, threads=threads),
    "count": lambda puzzles, threads: batch.count(puzzles, limit=2, threads=threads),
    "rate": lambda puzzles, threads: batch.rate(puzzles, threads=threads),
    "generate": lambda puzzles, threads: batch.generate(len(puzzles), seed=1, threads=threads),
}


def equivalents(puzzles: Cells, copies: int) -> Cells:
    return np.asarray(batch.shuffle(np.tile(puzzles, (copies, 1)), seed=1).puzzles)


def time_rust(library: subprocess.Popen[str], request: str, count: int) -> float:
    assert library.stdin is not None
    assert library.stdout is not None
    print(request, file=library.stdin, flush=True)
    seconds, answered = library.stdout.readline().split()
    assert int(answered) == count
    return float(seconds)


def time_python(task: str, puzzles: Cells, threads: int) -> float:
    started = time.perf_counter()
    result = CALLS[task](puzzles, threads)
    seconds = time.perf_counter() - started
    assert result.ok.all()
    return seconds


def figure(value: float) -> str:
    """Two significant digits, since a third would be noise."""
    rounded = float(f"{value:.2g}")
    return f"{rounded:g}"


def main() -> None:
    minimal = batch.generate(3000, seed=1).puzzles
    beginner = equivalents(batch.generate(3000, seed=1, level="beginner").puzzles, 100)
    many_minimal = equivalents(minimal, 40)
    contests = [
        ("solve", "beginner", beginner),
        ("solve", "minimal", many_minimal),
        ("count", "minimal", many_minimal),
        ("rate", "minimal", minimal[:1500]),
        ("generate", "minimal", minimal),
    ]
    cargo = "cargo run --quiet --release -p ninefold-python --example library_speed"
    command = sys.argv[1:] or cargo.split()
    pipe = subprocess.PIPE
    print("| Call | Puzzles | Threads | Rust, µs | Python, µs | Python's speed |")
    print("|---|---|--:|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as library,
    ):
        for task, name, puzzles in contests:
            puzzles.tofile(path := Path(folder, "puzzles"))
            for threads in sorted({1, os.cpu_count() or 1}):
                request, count = f"{task} {threads} {path}", len(puzzles)
                rounds = [
                    (time_rust(library, request, count), time_python(task, puzzles, threads))
                    for _ in range(ROUNDS)
                ]
                rust, python = np.min(rounds, axis=0) * 1e6 / count
                figures = (
                    f"{threads} | {figure(rust)} | {figure(python)} | {figure(rust / python)}x"
                )
                print(f"| `{task}` | {count:,} {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
