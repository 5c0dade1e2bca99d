"""Runs jobs as Ray tasks. Ray places them, and runs them again if their worker dies.

Results return to the driver, which alone writes, so the machines need no shared file system.
"""

import importlib.util
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import Any, TypeVar

from .._errors import DatasetError

Result = TypeVar("Result")

# How many tasks to submit for each that the cluster can run at once. The extra ones keep workers
# from waiting for the driver, and show an autoscaler that there is demand.
_TASKS_PER_SLOT = 3


def connect(address: str) -> None:
    """Connects to a running cluster, unless the caller already has. It never starts a cluster."""
    if address == "local":  # Given this address, Ray would start a cluster.
        raise ValueError("ray must name a running cluster; one machine does as well without")
    if importlib.util.find_spec("ray") is None:
        raise DatasetError("Ray is not installed: pip install 'ninefold[ray]'")
    import ray

    if not ray.is_initialized():
        try:
            ray.init(address=address)
        except ConnectionError as cause:
            advice = "start one with `ray start --head`, or call ray.init() first"
            raise DatasetError(f"found no Ray cluster at {address!r}: {advice}") from cause


def _call(job: Callable[[int], Result], threads: int) -> Result:
    return job(threads)


def run_all(
    jobs: Iterable[tuple[int, Callable[[int], Result]]], threads: int
) -> Generator[tuple[int, Result], None, None]:
    """Yields each job's number and result as it ends."""
    import ray

    task: Any = ray.remote(num_cpus=threads, max_retries=10)(_call)
    waiting = iter(jobs)
    running: dict[Any, int] = {}
    try:
        while True:
            resources: Callable[[], dict[str, float]] = ray.cluster_resources
            slots = max(1, int(resources().get("CPU", 0)) // threads)
            room = _TASKS_PER_SLOT * slots - len(running)
            for number, job in islice(waiting, max(0, room)):
                running[task.remote(job, threads)] = number
            if not running:
                return
            (ended,), _ = ray.wait(list(running))
            number = running.pop(ended)
            try:
                yield number, ray.get(ended)
            except ray.exceptions.RayError as failure:
                cause = getattr(failure, "cause", failure)
                raise DatasetError(f"shard {number} failed on Ray: {cause!r}") from failure
    finally:
        for abandoned in running:
            ray.cancel(abandoned)
