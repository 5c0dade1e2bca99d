"""Every function takes all of its operation's options, in every spelling."""

import io
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import ninefold
from ninefold import _options, batch
from oracle import EMPTY, PROPER

CALLS = {
    "KindOptions": [
        lambda **it: ninefold.solve(PROPER, **it),
        lambda **it: ninefold.candidates(PROPER, **it),
        lambda **it: batch.solve([PROPER], **it),
        lambda **it: batch.candidates([PROPER], **it),
        lambda **it: batch.check([PROPER], **it),
    ],
    "CheckOptions": [lambda **it: ninefold.check(PROPER, **it)],
    "MinimizeOptions": [lambda **it: ninefold.minimize(PROPER, **it)],
    "ReadOptions": [lambda **it: list(ninefold.read(io.StringIO(PROPER), **it))],
    "CountOptions": [
        lambda **it: ninefold.count(PROPER, **it),
        lambda **it: batch.count([PROPER], **it),
    ],
    "RateOptions": [
        lambda **it: ninefold.rate(PROPER, **it),
        lambda **it: batch.rate([PROPER], **it),
    ],
    "HintOptions": [lambda **it: ninefold.hint(PROPER, **it)],
    "ExplainOptions": [lambda **it: ninefold.explain(PROPER, **it)],
    "GenerateOptions": [ninefold.generate, lambda **it: batch.generate(1, **it)],
    "GridsOptions": [lambda **it: ninefold.grids(1, **it), lambda **it: batch.grids(1, **it)],
    "CanonOptions": [
        lambda **it: ninefold.canonical(PROPER, **it),
        lambda **it: batch.canonical([PROPER], **it),
    ],
    "DedupeOptions": [lambda **it: batch.dedupe([PROPER], **it)],
    "ShuffleOptions": [
        lambda **it: ninefold.shuffle(PROPER, **it),
        lambda **it: batch.shuffle([PROPER], **it),
    ],
    "PrintOptions": [lambda **it: ninefold.print_puzzles(PROPER, "unwritten.pdf", **it)],
}


class Refused:
    """No option takes this, not even a switch."""

    def __bool__(self):
        raise TypeError("found Refused")

    def __repr__(self):
        return "Refused"


@pytest.mark.parametrize("declared", [it for it in vars(_options) if it.endswith("Options")])
def test_each_declared_option_reaches_the_engine(declared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for call in CALLS[declared]:
        for name in getattr(_options, declared).__annotations__:
            with pytest.raises((TypeError, ValueError), match=r"found \"?Refused"):
                call(**{name: Refused()})
        with pytest.raises(TypeError, match="unexpected keyword argument 'misspelt'"):
            call(misspelt=1)


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("level", [("easy", "hard"), ["easy", "hard"], "easy-hard", "Easy~Hard"]),
        ("rating", [(7.2, None), "7.2+", (np.float32(7.2), None), (Decimal("7.2"), None)]),
        ("clues", [(30, 32), "30-32", (np.int64(30), "32")]),
        ("technique", ["xy-wing", "XY-Wing", "xy wing"]),
        ("box", [(3, 2), [3, 2], range(3, 1, -1), "3x2"]),
        ("variant", [["x", "anti-king"], {"x", "anti-king"}, "x,anti-king"]),
        ("symmetry", ["none", "None", "", None]),
        ("start", [1000, "1,000", np.uint64(1000)]),
        ("edition", [None, 1, "1"]),
        ("timeout", [None, 600, Fraction(1200, 2), Fraction(1201, 2), float("inf"), "600"]),
    ],
)
def test_spellings_mean_the_same(name, spellings):
    assert len({ninefold.generate(seed=5, **{name: it}) for it in spellings}) == 1


def test_a_set_is_no_range():
    with pytest.raises(ValueError, match="clues: expected a number of clues"):
        ninefold.generate(clues={24, 30})


def test_a_count_always_has_a_limit():
    with pytest.raises(TypeError, match="limit: expected a whole number"):
        ninefold.count(PROPER, limit=None)


def test_the_second_edition_has_a_technique_that_the_first_lacks():
    with pytest.raises(ninefold.Impossible, match="it needs edition 2"):
        ninefold.generate(technique="wxyz-wing")
    puzzle = ninefold.generate(seed=1, technique="wxyz-wing", edition=2)
    assert "wxyz-wing" in {step.technique for step in ninefold.explain(puzzle, edition=2).steps}
    assert "wxyz-wing" not in {step.technique for step in ninefold.explain(puzzle).steps}


def test_a_seed_beyond_64_bits_is_a_value_error():
    assert ninefold.shuffle(EMPTY, seed=2**64 - 1) == EMPTY
    with pytest.raises(ValueError, match="seed: expected a whole number"):
        ninefold.shuffle(EMPTY, seed=2**64)


def test_text_does_not_turn_a_switch_on():
    with pytest.raises(TypeError, match='rules: expected true or false, found "no"'):
        ninefold.minimize(PROPER, rules="no")
    assert ninefold.rate(PROPER, minutes=np.True_).minutes > 0
    assert ninefold.generate(seed=1, minimal=1) == ninefold.generate(seed=1, minimal=True)
