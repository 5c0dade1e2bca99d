"""A Ray instance that talks to nothing but this machine."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def local_ray(workers: int) -> Iterator[str]:
    """Yields its address. Ray must not have been imported, since it reads the environment then."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Without this file Ray asks the clouds' metadata services where it is running, even with
        # usage reporting off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        settings = {
            "HOME": home,
            "USERPROFILE": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            # On any system, this binds to loopback.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            # By default Ray's workers give way to every other process, and crawl on a busy machine.
            "RAY_worker_niceness": "0",
        }
        with patch.dict(os.environ, settings):
            import ray

            ray.init(
                address="local",
                num_cpus=workers,
                num_gpus=0,
                include_dashboard=False,
                object_store_memory=200 << 20,
                _temp_dir=home,
            )
            try:
                yield str(ray.get_runtime_context().gcs_address)
            finally:
                ray.shutdown()
