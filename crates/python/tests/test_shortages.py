"""Running out of memory or of disk, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

import pytest

from ninefold import dataset

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's resource limits")

NO_ROOM_FOR_ANSWERS = """
import resource, numpy, ninefold
puzzles = numpy.zeros((1_000_000, 81), numpy.uint8)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + puzzles.nbytes // 2, -1))
try:
    ninefold.batch.solve(puzzles)
except MemoryError:
    print("refused")
"""

SMALL_DISK = """
import resource, runpy
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, -1))
runpy.run_module("ninefold.dataset", run_name="__main__")
"""


def python(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-Bc", *arguments], capture_output=True, text=True)


def test_a_batch_whose_answers_do_not_fit_raises_memory_error() -> None:
    run = python(NO_ROOM_FOR_ANSWERS)
    assert (run.stdout, run.stderr) == ("refused\n", "")


def test_a_build_that_fills_the_disk_names_the_file_and_resumes(tmp_path: Path) -> None:
    run = python(SMALL_DISK, "build", tmp_path, "50")
    assert run.returncode == 2
    assert run.stderr.endswith("part-000000.parquet'\n")
    assert [it.name for it in tmp_path.rglob("*") if it.is_file()] == ["_manifest.json"]
    assert dataset.build(tmp_path, 50).rows == 50
