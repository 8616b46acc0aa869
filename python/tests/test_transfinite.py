import pickle
from fractions import Fraction

import pytest
import upstar
from upstar import CheckerStacks, Game, InfiniteNimber, InvalidError, LimitError, Nim, Surreal

OMEGA = Surreal("omega")


def test_surreals_are_a_field():
    root = OMEGA ** Fraction(1, 2)
    assert root * root == OMEGA and abs(-root) == root and 10**100 < root < OMEGA < OMEGA**OMEGA
    assert (OMEGA**2 - 1) / (OMEGA - 1) == OMEGA + 1
    assert repr(1 / (OMEGA + 1)) == "Surreal('1/(omega + 1)')"
    assert (root + Fraction(1, 3)) - root == Fraction(1, 3)
    assert f"{3 / OMEGA**2:latex}" == r"\frac{3}{\omega^{2}}"
    assert root.birthday == OMEGA**2 and CheckerStacks(upstar.sign_expansion(root)).value == root
    assert upstar.simplest(OMEGA, OMEGA**2) == OMEGA + 1
    with pytest.raises(LimitError):
        (OMEGA + 1) ** 10**6


def test_infinite_nimbers_add_to_nimbers():
    heap = upstar.nimber(OMEGA + 6)
    assert heap == InfiniteNimber("*(omega + 6)") == -heap and heap.nim_value == OMEGA + 6
    assert Game("*6") + heap == Nim(OMEGA, 5, 5).value and heap + heap == 0
    assert heap.is_confused_with(0) and heap < 1 / OMEGA
    with pytest.raises(InvalidError, match="added to nimbers"):
        heap + 1
    move = Nim(OMEGA * 2, OMEGA + 3, 5).winning_move("left")
    assert move is not None and str(move.position) == "Nim(omega + 6, omega + 3, 5)"


@pytest.mark.parametrize(
    "text", ["omega^omega - 1/3", "omega/(omega^(1/2) + 1)", "*(omega^2 + 3)", 'CheckerStacks("(L)R((L))")']
)
def test_values_and_positions_hash_and_pickle(text):
    value, position = upstar.evaluate(text), upstar.Position(f"{text} + Nim(omega, omega)")
    assert len({value, position.value, upstar.evaluate(str(value))}) == 1
    for game in value, position:
        copy = pickle.loads(pickle.dumps(game))
        assert type(copy) is type(game) and copy == game and str(copy) == str(game)
