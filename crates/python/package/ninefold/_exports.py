"""Keeps the package's private layout out of tracebacks and of what users store."""

from typing import Any


def publish(module: dict[str, Any]) -> None:
    """Has pickles name each class in a module's `__all__` by that module."""
    for name in module["__all__"]:
        if isinstance(module.get(name), type):
            module[name].__module__ = module["__name__"]
