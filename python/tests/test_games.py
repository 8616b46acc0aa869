import builtins
import inspect
import operator
import xml.etree.ElementTree as ElementTree
from fractions import Fraction

import pytest
import upstar
from upstar import CheckerStacks, Domineering, Game, Nim, Outcome, Player, Position
from upstar._table import ENTRIES

UP, STAR = Game("^"), Game("*")


def test_every_way_to_make_a_game():
    made = [Game("{1|0}"), Game([1], [0]), Game(["1", STAR], (Fraction(0),)), Game(Position("{1,0|0}"))]
    assert {str(game) for game in made} == {"{1|0}"}
    assert Game() == Game([], []) == 0
    assert Game(0.375) == Fraction(3, 8)


def test_arithmetic_mixes_with_numbers():
    assert str(1 + UP - Fraction(1, 2)) == "1/2^"
    assert str(Fraction(1, 2) - UP) == "1/2v"
    assert 3 * UP == UP * 3 == sum([UP, UP, UP]) == -Game("v3")
    assert Game(3) / 4 == Fraction(3, 4)
    assert (int(Game("-7/2")), float(Game("1/4"))) == (-3, 0.25)


@pytest.mark.parametrize("number", [0, -1, -2, 10**30, -(2**61), Fraction(-5, 8), Fraction(1, 2**200), 0.5])
def test_equal_values_have_equal_hashes(number):
    assert Game(number) == number and hash(Game(number)) == hash(number)
    assert {number: "found"}[(Position(number) + Nim(2, 2)).value] == "found"


def test_numbers_pass_pythons_limit_on_digits():
    assert (Game(10**20000) + 1).as_fraction() == 10**20000 + 1


def test_the_order_is_partial():
    relations = [operator.lt, operator.le, operator.eq, operator.ge, operator.gt]
    for a, b in [(STAR, 0), (0, STAR), (UP, STAR), (Domineering(2, 2), Fraction(1, 3))]:
        assert not any(relation(a, b) for relation in relations) and a != b
    assert UP.is_confused_with(STAR) and 0 < UP < Fraction(1, 3) < Game("1/2") < float("inf")
    assert Game(1) != "1" and Game(1) != None and Game(0) != float("nan") and Game(0) != 0.1  # noqa: E711
    assert STAR and not Nim(3, 3)


def test_a_position_keeps_its_form():
    game = sum([Domineering(2, 2), Nim(1, 2)]) - UP
    assert str(game) == 'Domineering("..|..") + Nim(1, 2) + v'
    assert game.value == Game("+-1 + *3 + v") and hash(game.value) == hash(Game("+-1 + *3 + v"))
    assert isinstance(UP + Nim(1), Position) and isinstance(1 - Nim(1), Position)
    assert Position("{-1|1}").ordinal_sum(1) != Game("{-1|1}").ordinal_sum(1)


def test_evaluate_gives_pythons_types():
    found = upstar.evaluate(
        'g := 1/2; [g, 1/3, g > 0, "LR", OutcomeClass(*), Left, -inf, Nim(h)]', {"h": [1, 2]}
    )
    assert found == [
        Fraction(1, 2),
        Fraction(1, 3),
        True,
        "LR",
        Outcome.NEXT,
        Player.LEFT,
        -float("inf"),
        Game("*3"),
    ]
    assert [type(item) for item in found[:3]] == [Game, Fraction, bool]


def test_infinite_numbers():
    omega = upstar.evaluate("omega")
    assert omega > 10**100 and str(1 + omega - omega) == "1" and 0 < 1 / omega < Fraction(1, 2**99)
    stack = CheckerStacks("L(RL)")
    assert stack.value == Fraction(2, 3) and hash(stack.value) == hash(Fraction(2, 3))
    assert (stack - 1).moves("right")[0].wins


def test_functions_are_members_too():
    hot = Game("{3|2||-1}")
    assert hot.temperature == upstar.temperature(hot) == Fraction(7, 4)
    assert (hot.stop(Player.RIGHT), hot.options("left")) == (-1, [Game("{3|2}")])
    assert hot.cool(t=1) == upstar.cool(hot, 1)
    assert type(hot.mean) is Fraction and type(Nim(3, 5).nim_value) is int
    assert (upstar.nim_sum(1, 2, 6), upstar.nim_sum([STAR, Game("*2")])) == (5, Game("*3"))
    assert upstar.Subtraction([1, 3])(5) == upstar.Subtraction({1, 3}, heap=5) == STAR
    assert Domineering(columns=3, rows=2) == Domineering("...|...") != Domineering(3, 2)


def test_every_name_of_the_calculator_is_there():
    for entry in ENTRIES:
        assert entry.about.split()[0] in inspect.getdoc(getattr(upstar, entry.python_name))
    assert not set(upstar.__all__) & set(vars(builtins))


def test_moves_are_data():
    best, *others = Nim(1, 2, 6).moves(Player.LEFT)
    assert (best.name, str(best.position), best.value, best.wins) == (
        "heap 3: 6 -> 3",
        "Nim(1, 2, 3)",
        0,
        True,
    )
    assert len(others) == 8 and not any(move.wins for move in others)
    assert Nim(1, 2, 6).winning_move("right").name == best.name and Nim(2, 2).winning_move("left") is None


def test_thermograph_corners_are_data():
    graph = Game("{3|1}").thermograph
    assert (graph.left, graph.right) == (((4, -1), (2, 1)), ((0, -1), (2, 1)))
    assert (graph.mean, graph.temperature) == (2, 1) and graph == upstar.evaluate("Thermograph(2+-1)")


def test_notebook_forms():
    assert UP._repr_latex_() == r"${\uparrow}$" and f"{UP:unicode}|{UP:>3}" == "↑|  ^"
    for thing in [Domineering(2, 3) + Nim(2), Game("{3|1}").thermograph]:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
    explanation = Nim(1, 2, 6).explain()
    assert explanation.value == Game("*5") and "<table>" in explanation._repr_html_()
    assert explanation.steps[0].text.split("\n")[0][:20] in str(explanation)
    assert "<b>" not in upstar.table(lambda row: "<b>", ["<b>"])._repr_html_()


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (lambda: Game("{1|"), upstar.ParseError, r"\^"),
        (lambda: Game(Fraction(1, 3)), upstar.InvalidError, "1/3"),
        (lambda: UP + Fraction(1, 3), upstar.InvalidError, "1/3"),
        (lambda: Game(0.1), upstar.InvalidError, "Fraction"),
        (lambda: UP * UP, upstar.InvalidError, "NortonProduct"),
        (lambda: int(UP), upstar.InvalidError, "not a number"),
        (lambda: Domineering("..|."), upstar.InvalidError, "row 2"),
        (lambda: Nim(-1), upstar.InvalidError, "negative"),
        (lambda: Game(1 << 10**7), upstar.LimitError, "bits"),
        (lambda: Game("{" * 10**6), upstar.Error, ""),
        (lambda: Game([1]), TypeError, "list"),
        (lambda: Game("1", "0"), TypeError, "list"),
        (lambda: UP + "1", TypeError, "unsupported"),
        (lambda: Nim(None), TypeError, "NoneType"),
        (lambda: Domineering(height=2), TypeError, "rows, columns"),
        (lambda: UP.moves("up"), ValueError, "Player"),
    ],
)
def test_bad_input_is_an_exception(action, error, words):
    with pytest.raises(error, match=words or None):
        action()


def test_the_command(python):
    assert python("-m", "upstar", "eval", "-1 + ^") == b"-1^\n"
    assert python("-m", "upstar", "eval", "{", status=1) == b""
