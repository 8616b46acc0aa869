from collections import Counter

import pytest
import upstar
from rules import kayles, take
from upstar import Game, Nim, Outcome, Player, Split


def test_values_agree_with_the_built_in_rulesets():
    assert take(2).value == Game("{1|0}")
    for n in range(30):
        assert take(n).value == upstar.PartizanSubtraction([1, 3], [2, 3], n).value
        assert kayles(n).value == upstar.Kayles(n).value
    assert take(7).impartial == upstar.Subtraction([1, 2, 3], 7)
    assert take.__doc__.startswith("Left takes")


def test_each_position_is_asked_about_once():
    calls = Counter()

    @upstar.ruleset
    def counted(heap, player):
        calls[heap, player] += 1
        yield from range(heap)

    assert (counted(20).value, counted(21).value, counted(5).value.outcome) == (Game("*20"), Game("*21"), "N")
    assert set(calls.values()) == {1}


def test_sums_with_built_in_games():
    game = take(4) + Nim(1, 2) - kayles(3)
    assert str(game) == "take(4) + Nim(1, 2) - kayles(3)"
    assert game.value == take(4).value and game.outcome is take(4).value.outcome
    for player in Player:
        moves = game.moves(player)
        assert len(moves) == 2 + 3 + 5
        assert all(move.wins == (move.position.winning_move(player.opponent) is None) for move in moves)
    assert "take(4)" in str(game.explain())
    assert (take(9) + upstar.Domineering(3, 3)).outcome is (take(9).value + Game("+-1")).outcome


def test_a_split_is_a_sum():
    split = kayles(Split(2, Split(3, 0)))
    assert str(split) == "kayles(2) + kayles(3) + kayles(0)" and split.value == Game("*")
    assert [str(part) for part in split.decomposition] == ["kayles(2)", "kayles(3)", "kayles(0)"]
    assert len(split.moves("left")) == 3 + 5
    assert kayles(Split()).outcome is Outcome.PREVIOUS


def test_moves_can_be_named():
    @upstar.ruleset(impartial=True)
    def halve(n):
        return {"<b>halve</b>": n // 2, "decrement": n - 1} if n else {}

    assert {move.name: str(move.position) for move in halve(6).moves("left")} == {
        "<b>halve</b>": "halve(3)",
        "decrement": "halve(5)",
    }
    assert "<b>halve" not in halve(6).explain()._repr_html_()


def test_a_game_a_hundred_thousand_moves_deep():
    # The outcomes of take repeat every third heap, while its values grow without end.
    assert [take(100_000 + n).outcome for n in range(3)] == [take(40 + n).value.outcome for n in range(3)]
    countdown = upstar.ruleset(lambda n, player: [n - 1] if n and player is Player.LEFT else [])
    assert countdown(100_000).value == 100_000
    assert countdown(100_000).moves("left")[0].value == 99_999


def test_a_cycle_is_shown():
    @upstar.ruleset(impartial=True)
    def wheel(n):
        return [n - 1] if n > 3 else [n % 3 + 1]

    for ask in [
        lambda game: game.value,
        lambda game: game.impartial.value,
        lambda game: (game + Nim(1)).outcome,
    ]:
        with pytest.raises(
            upstar.CycleError, match=r"wheel\(3\) -> wheel\(1\) -> wheel\(2\) -> wheel\(3\)"
        ) as caught:
            ask(wheel(5))
        assert caught.value.cycle == [3, 1, 2, 3]


def test_the_functions_own_exception_comes_through():
    broken = {3}

    @upstar.ruleset(impartial=True)
    def fragile(n):
        if n in broken:
            raise KeyError(n)
        return range(n)

    with pytest.raises(KeyError) as caught:
        (fragile(5) + Nim(1)).explain()
    assert caught.traceback[-1].name == "fragile"
    broken.clear()
    assert fragile(5).value == Game("*5")


@pytest.mark.parametrize(
    ("options", "words"), [(None, "list of options"), ([[1]], "unhashable"), ([Nim(1)], "Split")]
)
def test_a_wrong_return_value_is_explained(options, words):
    with pytest.raises(TypeError, match=words):
        upstar.ruleset(lambda position, player: options)(7).value  # noqa: B018
