"""What a draft allows, what would mend it, and what it can spare."""

import pickle

import numpy as np
import pytest

import ninefold
from ninefold import Mend, Status, batch
from oracle import PROPER, ROOT

STALLS = ROOT / "crates/ninefold/tests/data/drafts/stalls"
TWO_WAYS = "12343412.1.3.3.1"
FULL = "1234341221434321"


def stall(name):
    return (STALLS / name).read_text("utf-8")


def test_a_batch_has_the_candidates_of_each_row():
    texts = [TWO_WAYS, "11" + "." * 14, FULL]
    lines = batch.candidates([*texts[:2], "?"])
    assert lines.possible == [ninefold.candidates(TWO_WAYS).line, None, None]
    assert list(lines.status) == [Status.OK, Status.NO_SOLUTION, Status.UNREADABLE]

    cells = np.array([ninefold.Puzzle(text).to_numpy() for text in texts]).reshape(3, 4, 4)
    possible = batch.candidates(cells).possible
    assert [list(np.flatnonzero(cell) + 1) for cell in possible[0, 2]] == [[2, 4], [1], [2, 4], [3]]
    assert not possible[1].any()
    assert (possible[2] == (cells[2, :, :, None] == [1, 2, 3, 4])).all()
    assert batch.candidates(cells.reshape(3, 16)).possible.shape == (3, 16, 4)


def test_a_batch_of_samurais_has_no_candidates_in_their_gaps():
    made = batch.generate(1, seed=1, variant="samurai", level="beginner")
    possible = batch.candidates(made.puzzles, variant="samurai").possible
    assert (possible == (made.solutions[:, :, None] == np.arange(1, 10))).all()


def test_candidates_are_the_digits_of_all_solutions():
    found = ninefold.candidates(TWO_WAYS)
    assert found.status is Status.OK
    assert found.possible[2] == ((2, 4), (1,), (2, 4), (3,))
    assert found.impossible[2][0] == (1, 3)
    assert not any(any(row) for row in found.undecided)
    assert str(found) == "1....2....3....4..3....41....2...2.41....2.4..3..2.4..3..2.41..."
    with pytest.raises(ninefold.NoSolution, match="both 1"):
        ninefold.candidates("11" + "." * 14)


def test_a_timeout_leaves_candidates_undecided():
    found = ninefold.candidates("." * 256, timeout=1e-9)
    assert found.status is Status.GAVE_UP
    assert "?" in found.line
    assert len(found.possible[0][0] + found.undecided[0][0]) == 16


def test_a_verdict_says_what_would_mend_the_puzzle():
    stuck = ninefold.check(stall("stuck-near-the-end.txt"))
    assert stuck.cause == "r7c4 has no candidate"
    assert (7, 3) in stuck.cells
    assert stuck.mends == (Mend("change", 7, 3, 8), Mend("remove", 7, 3, 4))
    assert pickle.loads(pickle.dumps(stuck)).mends == stuck.mends
    assert Mend("add", 1, 9, 5) in ninefold.check(stall("one-clue-dropped.txt")).mends
    assert ninefold.check(stall("clashing-clues.json")).rules == (
        "the sandwich sum 12 left of r4c1",
        "the sandwich sum 20 right of r4c9",
    )


def test_minimizing_leaves_nothing_spare():
    assert ninefold.check(FULL).spare is None
    assert len(ninefold.check(FULL, spare=True).spare.givens) == 16
    killer = ninefold.generate(seed=1, size=6, variant="killer")
    assert ninefold.check(killer, spare=True).spare.rules
    assert ninefold.minimize(killer).rules == killer.rules
    minimal = ninefold.minimize(killer, rules=True, seed=2)
    assert ninefold.check(minimal, spare=True).spare == ninefold.Spare(givens=(), rules=())
    assert ninefold.solve(minimal).to_line() == ninefold.solve(killer).to_line()
    with pytest.raises(ninefold.NotUnique):
        ninefold.minimize(TWO_WAYS)
    with pytest.raises(ValueError, match="does not go with an answer"):
        ninefold.check(FULL, FULL, spare=True)


def test_a_hint_warns_or_names_the_clash():
    assert "several solutions" in ninefold.hint(stall("one-clue-dropped.txt")).warning
    assert ninefold.hint(PROPER).warning is None
    assert "the sandwich sum 12" in ninefold.hint(stall("clashing-clues.json")).text
