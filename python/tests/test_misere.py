"""Misère play."""

import pickle

import pytest
import upstar
from upstar import Game, Kayles, MisereValue, Nim, Outcome, Position, Split


@upstar.ruleset(impartial=True)
def kayles(row):
    for taken in (1, 2):
        for left in range(row - taken + 1):
            yield Split(left, row - taken - left)


def test_a_ruleset_of_your_own_plays_as_the_built_in_one():
    assert upstar.genera(kayles, 12) == upstar.genera(Kayles, 12)
    for row in range(9):
        assert (kayles(row) + 1).misere_outcome == (Kayles(row) + 1).misere_outcome
        assert kayles(row).misere_canonical_form == Kayles(row).misere_canonical_form


def test_moves_and_explanations_take_the_switch():
    game = Nim(1, 1, 3)
    assert [move.name for move in game.moves("left", misere=True) if move.wins] == ["heap 3: 3 -> 1"]
    move = game.winning_move("right", misere=True)
    assert move and move.position.misere_outcome is Outcome.PREVIOUS
    assert kayles(2).winning_move("left", misere=True).position.misere_outcome is Outcome.PREVIOUS
    explanation = game.explain(misere=True)
    assert explanation.value is Outcome.NEXT and explanation.steps[0].rule == "bouton"


def test_misere_values_add_and_compare_as_in_misere_play():
    two = MisereValue(Nim(2))
    assert two + two == 2 * two == Position("*2") + two == Nim(2, 2) == MisereValue([3, 2])
    assert two + two != MisereValue([]) and two not in [Game("^"), "*[2]", None]
    assert len({two, MisereValue("2"), MisereValue([two])}) == 2
    assert (two + two).options == [MisereValue(Nim(3)), two]
    assert upstar.genus(two) == two.genus == "2^20"
    with pytest.raises(upstar.InvalidError, match="impartial"):
        two + Position("^")


def test_a_pickle_is_as_small_as_the_graph_of_a_value():
    value = 22 * MisereValue("2#") + Nim(5)
    with pytest.raises(upstar.LimitError, match="would print"):
        str(value)
    assert pickle.loads(pickle.dumps(value)) == value
    format_1 = b"cupstar._pickles\nload_misere\n(I1\n(I2\n(I0\nlI0\n(I1\nI2\nlltR."
    assert pickle.loads(format_1) == MisereValue("2#0")


def test_a_limit_leaves_the_last_quotient_that_was_finished():
    assert upstar.quotient(Kayles, 24).order == 24
    with pytest.raises(upstar.LimitError) as stopped, upstar.limits(timeout=0.3):
        upstar.quotient("0.3102")
    [found] = stopped.value.found
    assert found == upstar.quotient("0.3102", found.heaps - 1)
