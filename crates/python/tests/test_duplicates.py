"""`batch.dedupe`."""

import json

import numpy as np
import pytest

from ninefold import Status, batch
from oracle import CLASHING, PROPER, SOLUTION, TWO_ENDINGS, cells, line, minlex

TRANSPOSED = line(cells(PROPER).reshape(9, 9).T)
SIBLING = "..." + SOLUTION.translate(str.maketrans("12", "21"))[3:]


def test_each_duplicate_names_the_row_that_it_matched() -> None:
    puzzles = [TWO_ENDINGS, PROPER, SIBLING, TRANSPOSED, "?", "?", TWO_ENDINGS]
    found = batch.dedupe(puzzles, against=[None, CLASHING, TWO_ENDINGS, TWO_ENDINGS])
    assert found.keep.tolist() == [False, True, True, False, True, True, False]
    assert found.repeats.tolist() == [-1, -1, -1, 1, -1, -1, -1]
    assert found.against.tolist() == [2, -1, -1, -1, -1, -1, 2]
    assert np.flatnonzero(found.status == Status.UNREADABLE).tolist() == [4, 5]
    assert list(found.against_status) == [Status.UNREADABLE] + [Status.OK] * 3


def test_by_solution_keeps_what_has_not_exactly_one() -> None:
    found = batch.dedupe(cells(PROPER, SIBLING, TWO_ENDINGS, TWO_ENDINGS, CLASHING), by="solution")
    assert found.keep.tolist() == [True, False, True, True, True]
    assert list(found.status[2:]) == [Status.NOT_UNIQUE, Status.NOT_UNIQUE, Status.NO_SOLUTION]


@pytest.mark.parametrize("threads", [1, 3])
def test_classes_by_solution_are_those_of_the_oracle(threads: int) -> None:
    made = batch.generate(5, seed=1)
    picks = np.random.default_rng(1).integers(5, size=300)
    forms = [minlex(line(grid)) for grid in made.solutions]
    rows = [forms[pick] for pick in picks]
    puzzles = batch.shuffle(made.puzzles[picks], seed=2).puzzles
    found = batch.dedupe(puzzles, by="solution", threads=threads)
    firsts = np.where(found.keep, np.arange(300), found.repeats)
    assert firsts.tolist() == [rows.index(form) for form in rows]


def test_no_rows_have_no_duplicates() -> None:
    assert batch.dedupe([], against=[PROPER]).keep.tolist() == []


def test_variants_are_compared_with_their_rules_and_drawings() -> None:
    def document(key: str, *line: str) -> str:
        return json.dumps({"size": 4, "grid": [[{}] * 4] * 4, key: [{"lines": [line]}]})

    found = batch.dedupe(
        [
            document("thermometer", "R1C1", "R1C2"),
            document("thermometer", "R4C4", "R3C4"),
            document("renban", "R1C1", "R1C2"),
            document("line", "R1C1", "R1C2"),
            document("line", "R1C1", "R2C2"),
            document("line", "R1C1", "R1C2"),
        ]
    )
    assert found.repeats.tolist() == [-1, 0, -1, -1, -1, 3]


def test_a_variant_limits_what_is_equivalent() -> None:
    on_diagonal, beside_it = "1" + "." * 15, ".1" + "." * 14
    assert batch.dedupe([beside_it], against=[on_diagonal]).keep.tolist() == [False]
    assert batch.dedupe([beside_it], against=[on_diagonal], variant="x").keep.tolist() == [True]
