"""Generating, in every size and variant."""

import pickle

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle, batch
from oracle import EMPTY, line, solutions, solves


def test_puzzles_meet_their_request_and_have_one_solution() -> None:
    options = {"seed": 3, "level": "easy", "clues": (30, 34), "symmetry": "rotate180"}
    puzzles, made = ninefold.generate(6, **options), batch.generate(6, **options)
    assert [line(it) for it in made.puzzles] == [str(it) for it in puzzles]
    assert ninefold.generate(start=4, **options) == puzzles[4]
    for puzzle, solution in zip(puzzles, made.solutions, strict=True):
        givens = puzzle.to_numpy() > 0
        assert list(solutions(str(puzzle))) == [line(solution)]
        assert 30 <= givens.sum() == puzzle.clues <= 34
        assert (givens == np.rot90(givens, 2)).all()
        assert ninefold.rate(puzzle).level == "easy"


def test_ratings_techniques_and_patterns_can_be_asked_for() -> None:
    assert ninefold.rate(ninefold.generate(seed=1, rating=(7, None))).rating >= 7
    path = ninefold.explain(ninefold.generate(seed=1, technique="x-wing"))
    assert "x-wing" in {step.technique for step in path.steps}
    puzzle = ninefold.generate(seed=1, pattern="x." * 40 + "x")
    assert list(np.flatnonzero(puzzle)) == list(range(0, 81, 2))


def test_a_fresh_seed_is_reported() -> None:
    made = batch.generate(2)
    assert (batch.generate(2, seed=made.seed).puzzles == made.puzzles).all()
    assert batch.generate(0).seed != made.seed


def test_grids_are_valid_different_and_numbered() -> None:
    grids = [line(it) for it in batch.grids(1500, seed=2, corner=7)]
    assert len(set(grids)) == 1500
    assert all(solves("7" + EMPTY[1:], it) for it in grids)
    assert [str(it) for it in ninefold.grids(9, seed=2, corner=7, start=1400)] == grids[1400:1409]


@pytest.mark.parametrize(
    "kind",
    [
        {"size": 4},
        {"size": 6, "box": (3, 2)},
        {"size": 5, "box": "none"},
        {"variant": "x"},
        {"variant": "samurai"},
    ],
    ids=str,
)
def test_arrays_hold_other_sizes_and_variants(kind: dict) -> None:
    made = batch.generate(2, seed=1, level="beginner", **kind)
    solved = batch.solve(made.puzzles, **kind)
    assert solved.ok.all()
    assert (solved.solutions == made.solutions).all()
    assert (ninefold.solve(made.puzzles[0], **kind) == made.solutions[0]).all()
    puzzle = Puzzle(made.puzzles[0], **kind)
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_a_variant_holds_in_the_solution() -> None:
    grid = ninefold.solve(np.zeros((9, 9), int), variant="x")
    assert len(set(grid.diagonal())) == len(set(np.fliplr(grid).diagonal())) == 9


@pytest.mark.parametrize("variant", ["killer", "jigsaw"])
def test_cages_and_regions_travel_in_text_but_not_in_arrays(variant: str) -> None:
    puzzle = ninefold.generate(seed=1, size=6, variant=variant)
    assert Puzzle(str(puzzle)) == puzzle
    assert ninefold.solve(str(puzzle), unique=True) == ninefold.solve(puzzle).to_line()
    assert batch.check([puzzle], [ninefold.solve(str(puzzle))]).ok.all()
    with pytest.raises(ninefold.Unsupported, match="no place for cages or regions"):
        batch.generate(1, size=6, variant=variant)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"clues": 16}, ninefold.Impossible, "17"),
        ({"level": "tough"}, ValueError, "level: .*expert.*tough"),
        ({"rating": (8, 7)}, ValueError, "lower end comes first"),
        ({"technique": "guess"}, ValueError, "x-wing"),
        ({"symmetry": 180}, TypeError, "symmetry: expected a string, found 180"),
        ({"seed": -1}, ValueError, "seed: expected a whole number from 0"),
        ({"clues": 17, "timeout": 0.01, "seed": 1}, ninefold.GaveUp, "timeout"),
    ],
)
def test_requests_that_cannot_be_met(options: dict, error: type, message: str) -> None:
    with pytest.raises(error, match=message):
        ninefold.generate(**options)


def test_a_sequence_of_grids_ends() -> None:
    assert len(set(ninefold.grids(288, size=4))) == 288
    with pytest.raises(ninefold.Impossible, match="only 288"):
        batch.grids(289, size=4)
