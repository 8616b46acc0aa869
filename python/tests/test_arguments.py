"""An argument means what was meant, or is refused."""

import functools
import os
from fractions import Fraction

import pytest
import upstar
from upstar import Game, Kayles, MisereValue, Nim, Position, _native, _table


def test_sums_multiples_and_options_keep_the_form():
    two = Nim(2)
    for game in (
        upstar.sum([two, two]),
        upstar.sum(two for _ in range(2)),
        upstar.sum(two, Game("*2")),
        2 * two,
        two * 2,
        Game(2) * two,
        2 * Position("*2"),
        Position([Nim(2, 1), two], [Nim(2, 1), "Nim(2)"]),
    ):
        assert isinstance(game, Position) and game == 0
        assert (game.misere_outcome, Nim(0).misere_outcome) == ("P", "N")
    assert len(Position([0, 1, 1], []).moves("right")) == 0 and Position([0, 1], []) == 2
    assert type(upstar.sum([Game("*"), 1])) is type(2 * Game("*")) is Game
    assert type(Fraction(1, 2) * Position("1/2")) is Game


@pytest.mark.parametrize(
    "question",
    [
        lambda g: g.misere_outcome,
        lambda g: g.genus,
        lambda g: g.is_tame,
        lambda g: g.moves("left", misere=True),
        lambda g: g.winning_move("left", misere=True),
        lambda g: g.explain(misere=True),
        upstar.misere_outcome,
        lambda g: upstar.misere_nim_value(g=g),
        MisereValue,
        lambda g: MisereValue([g]),
        lambda g: MisereValue("2") + g,
        lambda g: MisereValue("2") == g,
        lambda g: upstar.sum([MisereValue("2"), g]),
        lambda g: upstar.genera(lambda heap: g, 2),
    ],
)
def test_a_value_refuses_misere_questions(question):
    with pytest.raises(upstar.InvalidError, match="use a Position"):
        question(Nim(2, 2).value)
    assert question(Nim(2, 2)) is not NotImplemented


def test_a_plain_number_is_as_it_was_written():
    assert upstar.misere_outcome(0) == "N" and upstar.misere_count(Game(2)) == 3


def test_a_position_is_hashed_by_its_key_or_its_value():
    with pytest.raises(TypeError, match=r"\.key.*\.value"):
        functools.cache(str)(Nim(1, 1))
    assert Nim(1, 1) == Nim(2, 2) and len({Nim(1, 1).key, Nim(2, 2).key}) == 2
    assert len({*Nim(2).moves("left"), *Nim(2).moves("left")}) == 2
    assert len({*upstar.find(upstar.Domineering, "*"), *upstar.find(upstar.Domineering, "*")}) == 1
    frame = upstar.table(upstar.misere_outcome, [Nim(1, 1), Nim(2, 2)]).to_pandas()
    assert frame["value"][Nim(2, 2).key] == "P"


def test_an_option_that_holds_a_position_stays_one():
    entry = next(it for it in _table.ENTRIES if it.name == "Options")
    options = entry.convert(_native.evaluate("[Nim(2, 2) + 1, {1|0}]", {}))
    assert [type(it) for it in options] == [Position, Game]


def test_every_move_is_listed():
    moves = Nim(3000).moves("left")
    assert len(moves) == 3000 and [move.wins for move in moves[:2]] == [True, False]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game({1: 2}, [0]),
        lambda: Position("1", "0"),
        lambda: Nim(bytearray(b"12")),
        lambda: upstar.heaps({1: 2}),
        lambda: upstar.heaps(b"0.77"),
        lambda: upstar.draw({"^": "*"}),
        lambda: upstar.period({1, 2, 3}),
        lambda: upstar.Digraph({("a", "b"), ("b", "c")}),
        lambda: upstar.mark("1", "1", player="right"),
        lambda: upstar.table(Kayles, [1]).plot(columns="n"),
        lambda: upstar.merge_sweeps("a.sqlite", os.devnull),
        lambda: upstar.sweep(upstar.Clobber, "xo", out=os.devnull),
    ],
)
def test_an_argument_that_would_be_misread_or_ignored_is_refused(call):
    with pytest.raises(TypeError):
        call()


def test_no_file_is_written_over_by_mistake(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = tmp_path / "board.txt"
    board.write_text("..")
    with pytest.raises(upstar.InvalidError, match="is an input"):
        upstar.prove('Domineering(Load("board.txt")) == -1', board)
    with pytest.raises(upstar.InvalidError, match="a file of its own"):
        upstar.quiz(count=1).save("board.txt", key=board)
    assert board.read_text() == ".."
    (tmp_path / "graphs").write_text("A_\n")
    with pytest.raises(upstar.InvalidError, match="is an input"):
        upstar.sweep(upstar.Snort, graphs="graphs", out="./graphs")
    with pytest.raises(upstar.InvalidError, match="PNG"):
        upstar.draw("^").save("up.svg", scale=3)
