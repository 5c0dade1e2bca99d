"""Sorts and checks arguments. The engine reads the options that the command and npm have too."""

import operator
import secrets
from collections.abc import Collection, Mapping
from typing import SupportsIndex, TypeAlias

from . import _native
from ._options import KindOptions

LARGEST_NUMBER = 2**64 - 1

Limits: TypeAlias = tuple[int | None, float | None]

_ANY_KIND = _native.Kind({})


def kind_of(options: Mapping[str, object]) -> _native.Kind:
    if not options:
        return _ANY_KIND
    return _native.Kind({**options, "variant": options.get("variant") or None})


def split_kind(options: Mapping[str, object]) -> tuple[dict[str, object], dict[str, object]]:
    """The options that name a kind of puzzle, and the rest."""
    rest = dict(options)
    return {name: rest.pop(name) for name in KindOptions.__annotations__ if name in rest}, rest


def limits(threads: int | None, timeout: float | None = None) -> Limits:
    return _native.limits({"threads": threads, "timeout": timeout})


def seconds(timeout: float | None) -> float | None:
    return None if timeout is None else limits(None, timeout)[1]


def fresh_seed() -> int:
    return secrets.randbits(64)


def seed_or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else integer("seed", seed)


def integer(name: str, value: object, low: int = 0, high: int = LARGEST_NUMBER) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer; found {value!r}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}; found {number}")
    return number


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string; found {value!r}")
    return value


def choice(name: str, value: str, choices: Collection[str]) -> str:
    if text(name, value) not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}; found {value!r}")
    return value


def refuse_unknown(options: Mapping[str, object], known: type) -> None:
    for name in options.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
