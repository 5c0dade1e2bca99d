"""Slow, obvious Sudoku, which shares nothing with the engine. Grids are lines of text."""

from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[3]

PROPER = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
SOLUTION = "987654321246173985351928746128537694634892157795461832519286473472319568863745219"
TWO_ENDINGS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
CLASHING = "11" + "." * 79
EMPTY = "." * 81

_HOUSES = (
    [[9 * row + column for column in range(9)] for row in range(9)]
    + [[9 * row + column for row in range(9)] for column in range(9)]
    + [
        [9 * (top + row) + left + column for row in range(3) for column in range(3)]
        for top, left in product((0, 3, 6), repeat=2)
    ]
)
_PEERS = [{it for house in _HOUSES if cell in house for it in house} for cell in range(81)]
_ORDERS = np.array(
    [
        [3 * third + line for third, lines in zip(thirds, inner, strict=True) for line in lines]
        for thirds in permutations(range(3))
        for inner in product(permutations(range(3)), repeat=3)
    ]
)


def fixture(path: str) -> list[list[str]]:
    """The rows of a table that the Rust tests also use."""
    return [line.split("\t") for line in (ROOT / "crates" / path).read_text().splitlines()]


def cells(*lines: str) -> np.ndarray:
    return np.array([[int(it) for it in line.replace(".", "0")] for line in lines], np.uint8)


def line(digits: object) -> str:
    return "".join(map(str, np.ravel(digits))).replace("0", ".")


def solves(puzzle: str, answer: str) -> bool:
    keeps_givens = all(given in (".", digit) for given, digit in zip(puzzle, answer, strict=True))
    return keeps_givens and all({answer[i] for i in house} == set("123456789") for house in _HOUSES)


def solutions(puzzle: str) -> Iterator[str]:
    options = {
        cell: set("123456789") - {puzzle[peer] for peer in _PEERS[cell]}
        for cell in range(81)
        if puzzle[cell] == "."
    }
    if not options:
        yield puzzle
        return
    cell = min(options, key=lambda cell: len(options[cell]))
    for digit in options[cell]:
        yield from solutions(puzzle[:cell] + digit + puzzle[cell + 1 :])


def minlex(grid: str) -> str:
    """Tries each top row and order of columns; the other rows then only need sorting."""
    square, forms = cells(grid).reshape(9, 9), []
    for turned, top in product((square, square.T), range(9)):
        moved = turned[:, _ORDERS].swapaxes(0, 1).astype(int)
        names = np.argsort(moved[:, top], axis=1) + 1
        renamed = np.take_along_axis(names[:, None], moved - 1, axis=2)
        bands = np.sort((renamed @ 10 ** np.arange(8, -1, -1)).reshape(-1, 3, 3), axis=2)
        bands = np.take_along_axis(bands, np.argsort(bands[:, :, :1], axis=1), axis=1)
        forms.append(min(bands.reshape(-1, 9).tolist()))
    return "".join(map(str, min(forms)))
