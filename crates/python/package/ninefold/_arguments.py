"""Checks the options that many functions share."""

import math
import operator
import secrets
from collections.abc import Collection, Iterable, Mapping
from numbers import Real
from typing import Literal, SupportsIndex, TypeAlias, TypedDict

from . import _native

LARGEST_NUMBER = 2**64 - 1
DEFAULT_LIMIT = 1_000_000

Limits: TypeAlias = tuple[int | None, float | None]


class KindOptions(TypedDict, total=False):
    """What a puzzle's cells cannot say, or what to generate."""

    size: int | None
    box: tuple[int, int] | Literal["none"] | None
    variant: str | Iterable[str] | None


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


def optional_text(name: str, value: object) -> str | None:
    return None if value is None else text(name, value)


def refuse_unknown(options: Mapping[str, object], known: type) -> None:
    for name in options.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")


def choice(name: str, value: str, choices: Collection[str]) -> str:
    if text(name, value) not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}; found {value!r}")
    return value


def is_by_solution(by: str) -> bool:
    return choice("by", by, ("puzzle", "solution")) == "solution"


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else integer("seed", seed)


def count_limit(limit: int) -> int:
    return integer("limit", limit, 1, 2**63 - 1)


def seconds(timeout: float | None) -> float | None:
    if timeout is None:
        return None
    if isinstance(timeout, bool) or not isinstance(timeout, Real):
        raise TypeError(f"timeout must be a number of seconds; found {timeout!r}")
    if not float(timeout) > 0:
        raise ValueError(f"timeout must be more than 0 seconds; found {timeout}")
    return None if timeout == math.inf else float(timeout)


def limits(threads: int | None, timeout: float | None = None) -> Limits:
    return None if threads is None else integer("threads", threads, 1, 4096), seconds(timeout)


_UNSAID = _native.Kind(None, None, [])


def kind_of(options: KindOptions) -> _native.Kind:
    if not options:
        return _UNSAID
    refuse_unknown(options, KindOptions)
    size, variant = options.get("size"), options.get("variant") or ()
    is_list = isinstance(variant, Iterable) and not isinstance(variant, str)
    return _native.Kind(
        None if size is None else integer("size", size, 3, 25),
        _boxes(options.get("box")),
        [text("variant", name) for name in (variant if is_list else [variant])],
    )


def _boxes(box: object) -> tuple[int, int] | None:
    match box:
        case None:
            return None
        case "none":
            return 0, 0
        case (rows, columns):
            return integer("a box's rows", rows, 1, 25), integer("a box's columns", columns, 1, 25)
    raise ValueError(f'box must be (rows, columns) or "none"; found {box!r}')
