"""One puzzle at a time."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle, Status
from oracle import CLASHING, EMPTY, PROPER, SOLUTION, TWO_ENDINGS, cells, fixture, solves

SQUARE, SOLVED_SQUARE = cells(PROPER, SOLUTION).reshape(2, 9, 9)


@pytest.mark.parametrize("case", fixture("oracle/data/cases.tsv"), ids=lambda case: case[3])
def test_known_counts_and_smallest_solutions(case: list[str]) -> None:
    puzzle, count, smallest, _ = case
    assert ninefold.count(puzzle, limit=1000) == int(count.rstrip("+"))
    assert bool(ninefold.check(puzzle)) == (count == "1")
    if count == "0":
        with pytest.raises(ninefold.NoSolution):
            ninefold.solve(puzzle)
    else:
        assert ninefold.solve(puzzle) == smallest


@pytest.mark.parametrize(
    ("puzzle", "solution"),
    [
        (SQUARE.tolist(), SOLVED_SQUARE.tolist()),
        (SQUARE.ravel().tolist(), SOLVED_SQUARE.ravel().tolist()),
        (list(PROPER), list(SOLUTION)),
        tuple(np.array(list(it)).reshape(9, 9).tolist() for it in (PROPER, SOLUTION)),
        tuple([it[at : at + 9] for at in range(0, 81, 9)] for it in (PROPER, SOLUTION)),
        (Puzzle(PROPER), Puzzle(SOLUTION)),
        (Puzzle(PROPER).to_text("pretty"), SOLUTION),
    ],
)
def test_answers_come_in_the_form_of_the_puzzle(puzzle: object, solution: object) -> None:
    assert ninefold.solve(puzzle) == solution


@pytest.mark.parametrize("dtype", ["u1", "i1", "i8", ">i4"])
def test_arrays_keep_their_dtype_and_shape(dtype: str) -> None:
    puzzle = SQUARE.astype(dtype).T
    solution = ninefold.solve(puzzle)
    np.testing.assert_array_equal(solution, SOLVED_SQUARE.astype(dtype).T, strict=True)
    assert solution.flags.writeable
    assert (puzzle == SQUARE.T).all()


def test_hexadecimal_text_is_answered_in_its_symbols() -> None:
    (grid,) = ninefold.grids(1, size=16, seed=1)
    text = "".join(f"{digit - 1:X}" for digit in grid.to_numpy().ravel())
    assert ninefold.solve("..." + text[3:]) == text


@pytest.mark.parametrize(
    ("puzzle", "error", "message"),
    [
        (SQUARE.astype(float), TypeError, "integer dtype; found float64"),
        (SQUARE[:8], ValueError, r"shape .* found \(8, 9\)"),
        (cells(PROPER, PROPER), ValueError, "ninefold.batch takes many"),
        ([[1, 2], [3]], ValueError, "rows differ in length"),
        ([0] * 80 + [257], ValueError, r"puzzle\[80\] is 257, out of range"),
        (-np.eye(9, dtype=np.int8), ValueError, r"puzzle\[0, 0\] is -1"),
        ([], ValueError, r"shape .* found \(0,\)"),
        (["."] * 80 + [""], ValueError, r"puzzle\[80\] is '': a cell given as text is one"),
        ([["."] * 15 + ["10"]] * 16, ValueError, r"puzzle\[0, 15\] is '10'"),
        (Path("puzzle.txt"), TypeError, "ninefold.read"),
        (None, TypeError, "found NoneType"),
        ("", ninefold.ParseError, "found nothing"),
        (PROPER[:80], ninefold.ParseError, "line 1, column"),
        (f"{PROPER}\n{PROPER}", ninefold.ParseError, "line 2.*a second"),
        (CLASHING, ninefold.NoSolution, "r1c1 and r1c2"),
    ],
)
def test_bad_puzzles_say_what_is_wrong(puzzle: object, error: type, message: str) -> None:
    with pytest.raises(error, match=message) as raised:
        ninefold.solve(puzzle)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"varient": "x"}, "unexpected keyword argument 'varient'"),
        ({"variant": "y"}, "windoku"),
        ({"variant": 5}, "variant: expected a string, found 5"),
        ({"size": 99}, "size: expected a whole number from 3 to 25"),
        ({"box": 3}, "box: expected rows and columns"),
        ({"timeout": -1}, "timeout: expected a number of seconds above 0"),
    ],
)
def test_bad_options_are_named(options: dict, message: str) -> None:
    with pytest.raises((TypeError, ValueError), match=message):
        ninefold.solve(PROPER, **options)


def test_several_solutions_raise_where_one_is_needed() -> None:
    with pytest.raises(ninefold.NotUnique):
        ninefold.solve(TWO_ENDINGS, unique=True)
    with pytest.raises(ninefold.NotUnique):
        ninefold.rate(TWO_ENDINGS)


def test_an_endless_count_gives_up() -> None:
    with pytest.raises(ninefold.GaveUp):
        ninefold.count(EMPTY, limit=2**60, timeout=0.01)


def test_verdicts_name_the_cells() -> None:
    assert ninefold.check(PROPER, SOLVED_SQUARE)
    assert ninefold.check(TWO_ENDINGS).status is Status.NOT_UNIQUE
    assert "r1c1 and r1c2" in ninefold.check(CLASHING).reason
    wrong = ninefold.check(PROPER, "." + SOLUTION[1:])
    assert wrong.status is Status.WRONG
    assert "r1c1" in wrong.reason


def test_ratings_are_sudoku_explainers() -> None:
    for puzzle, *scores in fixture("ninefold/tests/data/rated.tsv")[:60:6]:
        rating = ninefold.rate(puzzle)
        assert [rating.rating, rating.ep, rating.ed] == [float(it) for it in scores]
    assert ninefold.rate(SOLUTION).technique is None


def test_shuffling_keeps_the_known_minlex_form() -> None:
    for seed, (puzzle, form, _) in enumerate(fixture("ninefold/tests/data/minlex.tsv")[:20]):
        assert ninefold.canonical(ninefold.shuffle(puzzle, seed=seed)) == form
    moved = ninefold.shuffle(PROPER, seed=5)
    assert moved != PROPER
    assert solves(moved, ninefold.shuffle(SOLUTION, seed=5))
    with pytest.raises(ninefold.Unsupported, match="classic"):
        ninefold.canonical(Puzzle(EMPTY, variant="x"))


def test_an_explanation_places_the_solution() -> None:
    path, grid = ninefold.explain(PROPER), SQUARE.copy()
    for row, column, digit in (it for step in path.steps for it in step.placements):
        grid[row - 1, column - 1] = digit
    assert path.status == "solved"
    assert (grid == SOLVED_SQUARE).all()
    assert ninefold.explain(CLASHING).status == "no solution"


def test_hints_follow_the_state_and_the_depth() -> None:
    assert ninefold.hint(PROPER).steps == ninefold.explain(PROPER).steps[:1]
    assert ninefold.hint(PROPER, depth=1).steps[0].technique is None
    state = SQUARE.copy()
    state[0, 0] = 8
    for form in (state, "8" + PROPER[1:]):
        mistake = ninefold.hint(PROPER, state=form)
        assert (mistake.status, mistake.details["mistake"]["digit"]) == ("mistake", 8)


def test_a_hint_goes_on_from_a_saved_game_and_an_explanation_from_its_givens() -> None:
    entries = [{"row": 1, "column": 1, "digit": 8}]
    saved = json.dumps({"ninefold_game": 1, "puzzle": PROPER, "entries": entries})
    assert ninefold.hint(saved).status == ninefold.explain(saved, state=saved).status == "mistake"
    assert ninefold.explain(saved) == ninefold.explain(PROPER)
    with pytest.raises(ValueError, match="entries"):
        ninefold.hint(saved.replace('"digit"', '"figure"'))
