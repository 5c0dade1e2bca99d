"""`Puzzle`, and the other forms in which one puzzle may come."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import isqrt
from typing import Any, NamedTuple, Self, TypeAlias, Unpack, final

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import kind_of, text
from ._cells import Bytes, as_array, as_rows, place_in
from ._errors import Unsupported
from ._options import KindOptions

PuzzleLike: TypeAlias = "str | Puzzle | Sequence[Any] | NDArray[np.integer[Any]]"
OwnText: TypeAlias = str | tuple[str, str, str]
"""A puzzle's title, author and rules text, or the text that it was read from, which has them."""


@final
class Puzzle:
    """A puzzle or full grid with its rules. It cannot change, and draws itself in Jupyter.

    It is made from text in any format, lists or an array. `str` gives one word that reads back as
    the same puzzle: a line of cells, or a SudokuPad link if there are further rules.
    """

    __slots__ = ("_held", "_may_hide_rules", "_origin", "_own_text")
    _held: _native.Puzzle
    _may_hide_rules: bool
    _origin: tuple[object, int] | None
    """The file that `read` took it from, and the number of its record there."""
    _own_text: OwnText

    def __init__(self, puzzle: PuzzleLike, /, **kind: Unpack[KindOptions]) -> None:
        self._held = take(puzzle, kind).puzzle
        self._may_hide_rules = may_hide_rules(puzzle, kind)
        self._origin = None
        self._own_text = own_text_of(puzzle)

    @classmethod
    def _of(
        cls,
        native: _native.Puzzle,
        *,
        may_hide_rules: bool = False,
        origin: tuple[object, int] | None = None,
        own_text: OwnText = "",
    ) -> Self:
        puzzle = object.__new__(cls)
        puzzle._held = native
        puzzle._may_hide_rules = may_hide_rules
        puzzle._origin = origin
        puzzle._own_text = own_text
        return puzzle

    @property
    def size(self) -> int:
        """How many digits there are."""
        return self._held.size()

    @property
    def clues(self) -> int:
        """How many cells are given."""
        return self._held.clues()

    @property
    def rules(self) -> tuple[str, ...]:
        """A phrase for each rule beyond rows, columns and boxes or regions."""
        return tuple(self._held.rules())

    @property
    def may_hide_rules(self) -> bool:
        """Whether it came with drawings or text that may stand for rules which it lacks."""
        return self._may_hide_rules

    def to_line(self) -> str:
        """The cells on one line, without the rules."""
        return self._held.line(None)

    def to_numpy(self) -> Bytes:
        """The givens as a square array, with 0 for a blank, and without the rules."""
        cells = np.frombuffer(bytearray(self._held.cells()), np.uint8)
        return cells.reshape(isqrt(cells.size), -1)

    def to_list(self) -> list[list[int]]:
        """As `to_numpy`, in a list for each row."""
        return [list(bytes(row)) for row in self.to_numpy()]

    def to_text(self, format: str = "pretty") -> str:
        """The puzzle in one of the command's formats. Raises `Unsupported` if a rule would go."""
        writer = _native.Writer(text("format", format))
        return writer.puzzle(0, self._held).join(writer.ends()).decode().rstrip("\n")

    def to_svg(self) -> str:
        """A picture of the puzzle and its rules."""
        return self._held.svg()

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __array__(self, dtype: np.dtype[Any] | None = None, copy: bool | None = None) -> Bytes:
        if copy is False:
            raise ValueError("a Puzzle cannot become an array without a copy")
        return self.to_numpy().astype(dtype or np.uint8)

    def __str__(self) -> str:
        return self._held.text()

    def __repr__(self) -> str:
        return f"Puzzle({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._held == other._held if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._held)

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        if Puzzle(str(self)) != self:
            raise Unsupported("no text holds all of this puzzle's rules, so it cannot be pickled")
        return type(self), (str(self),)


class Taken(NamedTuple):
    puzzle: _native.Puzzle
    give_back: Callable[[_native.Puzzle], Any]
    """Puts an answer into the form that the puzzle came in."""


def take(value: object, options: Mapping[str, object], name: str = "puzzle") -> Taken:
    kind = kind_of(options)
    if isinstance(value, str):
        puzzle, symbols = _native.Puzzle.parse(value, kind)
        return Taken(puzzle, lambda answer: answer.line(symbols))
    if isinstance(value, Puzzle):
        return Taken(value._held.with_kind(kind) if options else value._held, Puzzle._of)
    if not isinstance(value, list | tuple) and not hasattr(value, "__array__"):
        advice = "; ninefold.read reads files" if hasattr(value, "open") else ""
        found = type(value).__name__
        raise TypeError(f"{name} must be text, a Puzzle, lists or an array; found {found}{advice}")
    array = as_array(name, value)
    is_list = isinstance(value, list | tuple)
    if is_list and array.dtype.kind == "U" and array.ndim <= 2:
        return _take_characters(name, array, kind)
    _, cells = as_rows(name, array, kind, is_batch=False)

    def give_back(answer: _native.Puzzle) -> object:
        digits = np.frombuffer(answer.cells(), np.uint8).reshape(array.shape)
        return digits.tolist() if is_list else digits.astype(array.dtype)

    return Taken(_native.Puzzle.of_cells(cells.tobytes(), kind), give_back)


def may_hide_rules(value: object, options: Mapping[str, object]) -> bool:
    if isinstance(value, str):
        # A classic line has no room for anything but its cells.
        return len(value) != 81 and _native.Puzzle.may_hide_rules(value, kind_of(options))
    return isinstance(value, Puzzle) and value.may_hide_rules


def own_text_of(value: object) -> OwnText:
    if isinstance(value, Puzzle):
        return value._own_text
    return value if isinstance(value, str) else ""


def _take_characters(name: str, array: NDArray[np.str_], kind: _native.Kind) -> Taken:
    """Takes a string for each row, or for each cell."""
    lengths = np.char.str_len(np.char.strip(array))
    is_flat = array.ndim == 1 and lengths.max() <= 2
    if (is_flat or array.ndim == 2) and (faults := lengths != 1).any():
        raise ValueError(
            f"{place_in(name, faults)} is {str(array[faults][0])!r}: a cell given as text is one "
            'character, with "." for a blank; integers go up to 25'
        )
    rows = ["".join(row) for row in array.tolist()]
    puzzle, symbols = _native.Puzzle.parse(("" if is_flat else "\n").join(rows), kind)

    def give_back(answer: _native.Puzzle) -> object:
        cells = np.array(list(answer.line(symbols))).reshape(len(rows), -1).tolist()
        return cells if array.ndim == 2 else ["".join(row) for row in cells]

    return Taken(puzzle, give_back)


def take_all(
    puzzles: "str | Puzzle | Iterable[Any]", kind: Mapping[str, object]
) -> Iterator[_native.Puzzle]:
    """One puzzle as text or a `Puzzle`, or many in any form."""
    for index, puzzle in enumerate([puzzles] if isinstance(puzzles, str | Puzzle) else puzzles):
        try:
            yield take(puzzle, kind).puzzle
        except (TypeError, ValueError) as error:
            error.add_note(f"in puzzles[{index}]")
            raise
