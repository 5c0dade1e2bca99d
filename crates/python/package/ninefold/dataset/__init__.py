"""Datasets whose splits cannot leak, built on one machine or on Ray.

`python -m ninefold.dataset --help` shows the same as a command.
"""

from ._annotate import rate, solve
from ._build import build
from ._load import load, verify
from ._manifest import Manifest

__all__ = ["Manifest", "build", "load", "rate", "solve", "verify"]
