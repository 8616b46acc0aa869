import pickle
from pathlib import Path

import pytest
import upstar
from rules import kayles, take
from upstar import Domineering, Game, Nim, Position, Split

GAMES = [
    Game("{1|0}"),
    Game(10**40) + Game("^1000000000*1000000000"),
    Game("{*100000|0}"),
    Game("Tiny(3) + ^[4]"),
    Domineering(4, 4).value,
    Domineering("..#|...") - Nim(1, 2) + Game("1+^3"),
    Position("Impartial(Domineering(2, 2)) + {Nim(1), 0|-1}:1"),
    upstar.CheckerStacks("L(RL)") + 1,
    upstar.evaluate("omega + 1"),
    -take(5) + kayles(Split(2, 3)) + take(2).ordinal_sum(Nim(1)),
    Position("3 * Nim(2)"),
    Position("Nim(2) - 10^9 * ^"),
    Position('^ + CheckerStacks("(L)", "(R)") + {CheckerStacks("LR(RL)", "L(RL)")|}'),
]


@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_games_cross_processes_as_they_were_written(python, protocol):
    # The other process fills its store first, so that its handles differ from ours.
    script = """if True:
        import pickle, sys, upstar
        upstar.Domineering(3, 4).value
        games = pickle.load(sys.stdin.buffer)
        pickle.dump((games, [repr(game) for game in games]), sys.stdout.buffer)
    """
    games, texts = pickle.loads(python("-c", script, stdin=pickle.dumps(GAMES, protocol)))
    assert games == GAMES
    assert texts == [repr(game) for game in GAMES] == [repr(game) for game in games]
    assert len(games[5].moves("left")) == len(GAMES[5].moves("left"))


def test_an_exponentially_long_value_pickles_small():
    game = take(150).value
    assert repr(game).endswith("...>") and game._repr_latex_() is None
    for thing in [game, Nim(1) + game, Position(game).ordinal_sum(0)]:
        stored = pickle.dumps(thing)
        assert len(stored) < 50_000 and pickle.loads(stored) == thing


def test_a_scripts_own_ruleset_crosses_processes(python, tmp_path):
    (tmp_path / "script.py").write_text("""if True:
        import multiprocessing, operator, pickle, cloudpickle, upstar

        @upstar.ruleset(impartial=True)
        def heap(n):
            return range(n)

        if __name__ == "__main__":
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print(pool.apply(operator.neg, [heap(3)]))
            with open(__file__ + ".pickle", "wb") as file:
                cloudpickle.dump(heap(4), file)
    """)
    assert python(tmp_path / "script.py") == b"-heap(3)\n"
    assert pickle.loads((tmp_path / "script.py.pickle").read_bytes()).value == Game("*4")


def test_a_deep_value_pickles():
    game = Game("Pow(^, 300)")
    assert pickle.loads(pickle.dumps(game)) == game


def test_answers_pickle():
    answers = [Nim(1, 2).moves("left"), Nim(1, 2).explain(), Game("{3|1}").thermograph]
    assert pickle.loads(pickle.dumps(answers)) == answers


FORMAT_1 = (
    b"\x80\x02]q\x00(cupstar._pickles\nload\nq\x01(K\x01cupstar"
    b"\nGame\nq\x02]q\x03((X\x04\x00\x00\x00leafq\x04X\x01\x00\x00\x001q\x05]q\x06]q\x07tq"
    b"\x08(X\x04\x00\x00\x00leafq\tX\x01\x00\x00\x000q\n]q\x0b]q\x0ctq\r(X\x05\x00\x00\x00valu"
    b"eq\x0eX\x00\x00\x00\x00q\x0f]q\x10K\x00a]q\x11K\x01atq\x12e]q\x13tq\x14Rq\x15h\x01(K\x01"
    b"cupstar\nPosition\nq\x16]q\x17((X\n\x00\x00\x00expressionq"
    b"\x18X\x06\x00\x00\x00Nim(2)q\x19]q\x1a]q\x1btq\x1c(X\x04\x00\x00\x00leafq\x1dX\x01\x00\x00\x00"
    b'*q\x1e]q\x1f]q tq!(X\x03\x00\x00\x00sumq"h\x0f]q#(K\x00K\x01e]q$tq%'
    b"e]q&tq'Rq(e."
)


def test_a_stored_pickle_of_format_1():
    value, position = pickle.loads(FORMAT_1)
    assert (str(value), str(position)) == ("{1|0}", "Nim(2) + *")


def test_every_kind_of_pickle_of_the_first_release():
    stored = pickle.loads(Path(__file__).with_name("format-1.pickle").read_bytes())
    for game, kind, written, value in stored["games"]:
        assert (type(game).__name__, repr(game)) == (kind, written)
        assert str(game.value if kind == "Position" else game) == value
    moves, explanation, thermograph, outcome, player = stored["answers"]
    assert (moves, thermograph) == (Nim(1, 2).moves("left"), Game("{3|1}").thermograph)
    assert explanation.steps[0].rule == Nim(1, 2).explain().steps[0].rule
    assert (outcome, player) == (upstar.Outcome.NEXT, upstar.Player.LEFT)


def test_a_newer_or_damaged_pickle_is_refused():
    load, (version, kind, nodes, customs) = Game("{1|0}").__reduce__()
    with pytest.raises(upstar.InvalidError, match="format 2"):
        load(version + 1, "anything")
    with pytest.raises(upstar.InvalidError, match="damaged"):
        load(version, kind, nodes[1:], customs)
