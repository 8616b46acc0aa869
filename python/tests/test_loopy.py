"""Loopy games in Python."""

import pickle
from collections.abc import Iterator
from fractions import Fraction

import pytest
import upstar
from upstar import Digraph, Game, InfiniteNimValue, LoopyGame, LoopyOutcome, Player, Position


@upstar.ruleset(loopy=True)
def shuttle(place: int, player: Player) -> Iterator[int]:
    """Left goes up from an even place, and Right comes back down."""
    if place % 2 == (player is Player.RIGHT):
        yield place ^ 1


def test_values_mix_with_short_games_and_numbers() -> None:
    over = LoopyGame("over")
    assert Game("^") < over < Fraction(1, 1024)
    assert str(1 + over) == str(Game(1) + over) == str(2 * over + 1) == "1over"
    assert str(Game("*") - over) == "under"
    assert type(LoopyGame("{under|1}")) is type((over - over).onside.left_options[0]) is Game
    assert {over, Digraph("a->z blue, a->a red").value} == {over}
    assert (over - over).outcome is LoopyOutcome.DRAW
    assert LoopyGame("{2|over}").right_stop == over
    with pytest.raises(upstar.InvalidError, match="loopy"):
        Game("on")


def test_a_ruleset_that_says_so_may_loop() -> None:
    assert shuttle(0).value == LoopyGame("tis")
    game = shuttle(0) + upstar.Nim(1)
    assert game.value == LoopyGame("1* & *")
    assert [(move.result, move.wins) for move in (shuttle(0) + shuttle(1)).moves("left")] == [("draw", False)]
    assert shuttle(1).winning_move("left") is None
    assert pickle.loads(pickle.dumps(game)).key == game.key


def test_a_digraph_is_made_from_edges() -> None:
    game = Digraph([(0, 1), (1, 1), (0, 2)])
    assert game.nim_value == InfiniteNimValue(0)
    assert upstar.nim_sum(game.nim_value, 3) == InfiniteNimValue(3)
    move = game.winning_move("right")
    assert move is not None
    assert (move.name, move.result) == ("go to 2", "win")


def test_a_thermograph_starts_from_zero() -> None:
    thermograph = LoopyGame("{2|over}").thermograph
    assert thermograph.left == ((2, 0), (1, 1))
    assert (thermograph.mean, thermograph.temperature) == (1, 1)
    assert thermograph.svg().startswith("<svg")


@pytest.mark.parametrize(
    "text", ["dud", "1/2^[on]*2", "tis + Nim(2)", "a{0|{^|{{a|^}|0}}}", 'FoxAndGeese(".x.x|....|.o..")']
)
def test_pickles_keep_values_and_forms(text: str) -> None:
    position = Position(text)
    value, copy = pickle.loads(pickle.dumps((position.value, position)))
    assert (type(value), str(value), str(copy)) == (type(position.value), str(position.value), str(position))
