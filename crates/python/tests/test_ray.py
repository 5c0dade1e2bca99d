"""Datasets on a real Ray instance, which these tests start."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from local_ray import local_ray
from ninefold import DatasetError, dataset
from ninefold.dataset._recipe import Recipe

OPTIONS = {"seed": 1, "levels": ["easy", "hard"], "augment": 1, "shard_size": 20}


@pytest.fixture(scope="module", autouse=True)
def address() -> Iterator[str]:
    with local_ray(workers=2) as address:
        assert address.startswith("127.0.0.1:")
        yield address


@pytest.fixture(scope="module")
def alone(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("alone")
    dataset.build(folder, 200, **OPTIONS)
    return folder


def test_the_command_builds_what_one_process_does(
    alone: Path, address: str, tmp_path: Path
) -> None:
    options = "200 --seed 1 --levels easy,hard --augment 1 --shard-size 20 --ray"
    command = [sys.executable, "-m", "ninefold.dataset", "build", tmp_path]
    subprocess.run([*command, *options.split(), address], check=True)
    assert dataset.load(tmp_path) == dataset.load(alone)


@pytest.mark.parametrize("task", ["solve", "rate"])
def test_solving_and_rating_match_one_process(task: str, alone: Path, tmp_path: Path) -> None:
    annotate = getattr(dataset, task)
    annotate(alone, tmp_path / "here")
    annotate(alone, tmp_path / "there", ray=True)
    assert dataset.load(tmp_path / "there") == dataset.load(tmp_path / "here")


def test_a_worker_may_die_midway(
    alone: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    victim = tmp_path / "victim"

    class Stalling(Recipe):
        """The first worker to make shard 4 says who it is, and waits to be killed."""

        def make_shard(self, shard: int, threads: int | None) -> list:
            parts = Recipe.make_shard(self, shard, threads)
            if shard == 4 and not victim.exists():
                victim.with_suffix(".new").write_text(str(os.getpid()))
                victim.with_suffix(".new").rename(victim)
                time.sleep(600)
            return parts

    monkeypatch.setattr("ninefold.dataset._build.Recipe", Stalling)
    with ThreadPoolExecutor() as pool:
        building = pool.submit(dataset.build, tmp_path / "set", 200, ray=True, **OPTIONS)
        while not victim.exists() and not building.done():
            time.sleep(0.01)
        assert not building.done(), building.exception()
        worker = int(victim.read_text())
        assert worker != os.getpid()
        os.kill(worker, getattr(signal, "SIGKILL", signal.SIGTERM))
        assert building.result().rows == 400
    assert dataset.load(tmp_path / "set") == dataset.load(alone)


def test_a_failing_task_names_its_shard(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    class Failing(Recipe):
        def make_shard(self, shard: int, threads: int | None) -> list:
            raise MemoryError

    monkeypatch.setattr("ninefold.dataset._build.Recipe", Failing)
    with pytest.raises(DatasetError, match="shard 0 failed on Ray: MemoryError"):
        dataset.build(tmp_path, 1, ray=True)
