"""Keyword arguments, file suffixes and status codes.

Generated from crates/api by `NINEFOLD_UPDATE=1 cargo test declarations`. Do not edit.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import Literal, TypedDict

FORMATS_BY_SUFFIX: dict[str, str] = {
    ".csv": "csv",
    ".jsonl": "jsonl",
    ".sdk": "sdk",
    ".ipuz": "ipuz",
    ".opensudoku": "opensudoku",
}


class Status(IntEnum):
    """How a puzzle fared. The values never change, so they can be stored."""

    OK = 0
    NO_SOLUTION = 1
    NOT_UNIQUE = 2
    GAVE_UP = 3
    UNREADABLE = 4
    UNSUPPORTED = 5
    WRONG = 6

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class KindOptions(TypedDict, total=False):
    size: int | None
    """The number of digits, from 3 to 25. By default it is recognised, or 9."""
    box: tuple[int, int] | str | None
    """The rows and columns of a box, such as 2x3, or none. By default a box is as near to
    square as can be."""
    variant: str | Iterable[str] | None
    """One variant or several, such as x,killer."""


class ReadOptions(KindOptions, total=False):
    format: str | None
    """The input's format. By default it is recognised."""
    symbols: str | None
    """How digits are written: digits (1-9A-P), hex (0-F), letters or numbers. By default that
    is recognised."""


class CountOptions(KindOptions, total=False):
    limit: int | None
    """Stop counting at this many solutions. The default is 1,000,000."""


class CheckOptions(KindOptions, total=False):
    spare: bool | None
    """If there is one solution, also list the givens and rules that can each go."""


class MinimizeOptions(KindOptions, total=False):
    seed: int | None
    """Chooses the order in which clues are tried: a whole number below 2^64. The default is 0."""
    rules: bool | None
    """Take out spare rules too, such as cages, lines and dots, after the spare givens."""


class RateOptions(KindOptions, total=False):
    edition: int | None
    """Which techniques are used, and which puzzles a seed yields. The default is 1, and 2
    knows more techniques."""
    invariant: bool | None
    """Rate the minlex form, so that equivalent puzzles get the same rating."""
    minutes: bool | None
    """Also estimate how many minutes players take. Only classic puzzles get an estimate."""


class HintOptions(KindOptions, total=False):
    edition: int | None
    """Which techniques are used, and which puzzles a seed yields. The default is 1, and 2
    knows more techniques."""
    ladder: Literal["players", "se"] | None
    """The order of techniques: players, the default, or se for Sudoku Explainer's, which
    ratings follow."""
    depth: int | None
    """How much to give away: 1, where to look; 2, which technique; 3, the default, the step."""


class ExplainOptions(KindOptions, total=False):
    edition: int | None
    """Which techniques are used, and which puzzles a seed yields. The default is 1, and 2
    knows more techniques."""
    ladder: Literal["players", "se"] | None
    """The order of techniques: players, the default, or se for Sudoku Explainer's, which
    ratings follow."""


class GenerateOptions(KindOptions, total=False):
    seed: int | None
    """Chooses the sequence: a whole number below 2^64. The default is a fresh one."""
    start: int | None
    """The number of the first one in the sequence, from 0."""
    edition: int | None
    """Which techniques are used, and which puzzles a seed yields. The default is 1, and 2
    knows more techniques."""
    level: str | tuple[str | None, str | None] | None
    """A level, or a range such as easy-hard."""
    rating: float | str | tuple[float | None, float | None] | None
    """The rating (ER): one value, a range such as 7.0-8.5, or 9+ for that much or more."""
    technique: str | None
    """The hardest technique that the players' ladder needs, such as x-wing."""
    minutes: float | str | tuple[float | None, float | None] | None
    """The time that players take, as `rate` estimates it: a range such as 5-8, or 15+ for that
    long or more. Only classic puzzles have one."""
    clues: int | str | tuple[int | None, int | None] | None
    """The number of clues: one value, a range such as 24-28, or 30+ for that many or more."""
    symmetry: str | None
    """The symmetry of the clues' places. The default is none. It shapes cages and regions too
    in edition 2, but not in edition 1."""
    pattern: str | None
    """Put clues exactly where this grid has a digit, an x or a #."""
    minimal: bool | None
    """No single clue is spare, even with a symmetry, a number of clues, a pattern or a low
    level."""
    uniform: bool | None
    """Start from grids that are drawn with exactly equal probability."""


class GridsOptions(KindOptions, total=False):
    seed: int | None
    """Chooses the sequence: a whole number below 2^64. The default is a fresh one."""
    start: int | None
    """The number of the first one in the sequence, from 0."""
    corner: int | None
    """The digit at the top left of every grid."""
    uniform: bool | None
    """Draw every grid with exactly equal probability. One may then repeat, though hardly ever."""


class CanonOptions(TypedDict, total=False):
    by: Literal["puzzle", "solution"] | None
    """What to make smallest: the puzzle, which is the default and need not be proper, or its
    only solution, so that puzzles from equivalent grids get the same solution."""


class DedupeOptions(KindOptions, total=False):
    by: Literal["puzzle", "solution"] | None
    """What must be equivalent in duplicates: the puzzle, which is the default and need not be
    proper, or its only solution."""


class ShuffleOptions(TypedDict, total=False):
    seed: int | None
    """Chooses the sequence: a whole number below 2^64. The default is a fresh one."""


class PrintOptions(KindOptions, total=False):
    edition: int | None
    """Which techniques are used, and which puzzles a seed yields. The default is 1, and 2
    knows more techniques."""
    paper: str | None
    """A4, which is the default, A5, Letter, or WxH in in, mm, cm or pt, such as 6x9in."""
    per_page: int | None
    """Puzzles on a page. The default is 1."""
    book: bool | None
    """Make a book: title page, contents, rules, sections by kind and level, mirrored margins."""
    title: str | None
    """The book's title, or a heading for each sheet."""
    subtitle: str | None
    """A line under the title."""
    author: str | None
    """The name under the title."""
    answers: bool | None
    """Print the answers too. By default a PDF has them, and a folder of figures does not."""
    large_print: bool | None
    """Set digits in 16 pt or more."""
    marks: bool | None
    """Pencil in the digits that no given rules out."""
    language: str | None
    """The language of headings, captions and rules. The default is en. ja, ko and zh need a
    font."""
    messages: str | None
    """Wording to use in place of the language's own, in Fluent's syntax."""
    alphabet: str | None
    """What stands for the digits: letters, hex, or symbols of your own, such as WORD."""
    name_line: bool | None
    """Start each sheet with lines for a name and a date."""
    keep_order: bool | None
    """Keep a book's puzzles in the order given."""
    first_number: int | None
    """The number of the first puzzle. The default is 1."""
    drafts: bool | None
    """Print a puzzle with several solutions too, as a draft with no answer."""
    own_text: bool | None
    """Print each puzzle's own title, author and rules text. That is the default."""
    how_to_play: bool | None
    """Give a book a page on how to play. That is the default."""
    bookmarks: bool | None
    """Give a PDF bookmarks and metadata. That is the default."""
    stock: Literal["white", "cream"] | None
    """The colour of a book's paper, which decides its thickness. The default is white."""
