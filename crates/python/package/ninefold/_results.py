"""What checking and rating report."""

from dataclasses import dataclass

from . import _native
from ._options import Status

LEVELS: tuple[str, ...] = tuple(_native.level_names())

# Indexed by the engine's codes, in which 0 is for none.
LEVEL_NAMES = (None, *LEVELS)
TECHNIQUE_NAMES = (None, *_native.technique_names())


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What `check` found. It is true if all is well; otherwise `reason` names the cells."""

    status: Status
    reason: str

    def __bool__(self) -> bool:
        return self.status is Status.OK

    def __str__(self) -> str:
        return f"{self.status}: {self.reason}" if self.reason else str(self.status)


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is, on Sudoku Explainer's scale."""

    rating: float
    """ER, the hardest step of the whole path."""
    ep: float
    """The hardest step up to the first placement."""
    ed: float
    """The first step."""
    level: str
    technique: str | None
    """That of the hardest step. A full grid has none."""
