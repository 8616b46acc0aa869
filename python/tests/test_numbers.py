"""Arithmetic with other libraries' numbers is exact in either order, or raises."""

import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy
import pytest
import sympy
import upstar
from upstar import Game

# No float is this number.
FINE = 1 + Fraction(1, 2**70)
HALVES = [sympy.Rational(-1, 2), numpy.float64(-0.5), numpy.float32(-0.5), Decimal("-0.50")]
WHOLES = [sympy.Integer(-1), numpy.int64(-1), numpy.int8(-1), Decimal(-1)]
OPERATIONS = [
    getattr(operator, name) for name in ["add", "sub", "mul", "truediv", "lt", "le", "eq", "ne", "ge", "gt"]
]


@pytest.mark.parametrize("operation", OPERATIONS)
def test_a_number_gives_what_its_fraction_gives(operation: Callable[[Any, Any], Any]) -> None:
    for numbers, exact in [(HALVES, Fraction(-1, 2)), (WHOLES, Fraction(-1))]:
        for number in numbers:
            for value in [FINE, exact * FINE, exact]:
                assert operation(number, Game(value)) == operation(exact, value), number
                assert operation(Game(value), number) == operation(value, exact), number


@pytest.mark.parametrize("half", HALVES)
def test_they_add_to_any_game(half: Any) -> None:
    assert half + Game("^") == Game("^") + half == Game("-1/2^")
    assert half + upstar.Nim(1) == upstar.Nim(1) + half == Game("-1/2*")
    assert half < Game("^") and Game("^") > half


def test_an_array_adds_item_by_item() -> None:
    assert list(numpy.array([-1, 0]) + Game(FINE)) == [FINE - 1, FINE]


@pytest.mark.parametrize(
    "number",
    [sympy.Float(0.5), sympy.sqrt(2), sympy.Symbol("x"), numpy.float64(0.1), Decimal("0.1"), Decimal("NaN")],
)
def test_what_is_not_exactly_a_game_is_refused(number: Any) -> None:
    for a, b in [(number, Game(FINE)), (Game(FINE), number)]:
        with pytest.raises((TypeError, upstar.InvalidError)):
            a + b


def test_a_decimal_keeps_every_digit() -> None:
    assert Game(Decimal(2**200)) == 2**200 and Game(Decimal("1E+40")) == 10**40
    with pytest.raises(upstar.LimitError):
        Game(Decimal("1E+999999999"))
