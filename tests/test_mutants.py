"""No mutant of a right search passes `check` if its answers differ from networkx's."""

import random

import pytest

from mazelab.course.checks import attempt
from tests.mutants import differs_from_networkx, fate, mutants

SAMPLE = random.Random(0).sample(mutants(), 50)


@pytest.mark.parametrize("mutant", SAMPLE, ids=range(len(SAMPLE)))
def test_a_mutant_that_passes_agrees_with_networkx(mutant, monkeypatch):
    monkeypatch.setattr(attempt, "PATIENCE", 0.3)
    assert fate(mutant, cases=150) != "missed", mutant


def test_networkx_can_tell_a_wrong_mutant():
    blind = next(each for each in mutants() if "'graph.cost(u, v)' to '1'" in str(each))
    assert differs_from_networkx(blind, 150)
