"""The values of single heaps, and their period."""

from __future__ import annotations

import json
import operator
import runpy
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from . import _convert, _native
from ._errors import Error, InvalidError
from ._games import Game, Operand
from ._pictures import Picture
from ._table import is_built_in


class Observed(NamedTuple):
    """A period that the values so far suggest. It proves nothing."""

    preperiod: int
    period: int
    saltus: int | Game


def _observed(found: dict[str, Any] | None) -> Observed | None:
    if found is None:
        return None
    saltus = found["saltus"]
    return Observed(found["preperiod"], found["period"], Game(saltus) if isinstance(saltus, str) else saltus)


class Heaps:
    """What `heaps` finds. It prints as the command's summary, and has the fields of its JSON."""

    rule: str
    heaps: int
    """How many were evaluated, heap 0 included."""
    largest: int | None
    """The largest nim value."""
    period: int | None
    """The least period, if it is proved."""
    preperiod: int | None
    """The first heap from which that holds."""
    saltus: int
    """What a value gains in that period."""
    outcome_period: int | None
    """In a partizan subtraction game, the proved period of the outcomes."""
    outcome_preperiod: int | None
    observed: Observed | None
    """In a game of your own, a period that holds at least three times, and for the last half of the heaps."""
    observed_outcomes: Observed | None
    """The same for its outcomes, unless its values are nimbers."""

    def __init__(self, found: _native.Heaps) -> None:
        self._found, fields = found, json.loads(found.json())
        for name in (
            "rule",
            "heaps",
            "largest",
            "period",
            "preperiod",
            "outcome_period",
            "outcome_preperiod",
        ):
            setattr(self, name, fields.get(name))
        self.saltus = fields.get("saltus", 0)
        self.observed = _observed(fields.get("observed"))
        self.observed_outcomes = _observed(fields.get("observed_outcomes"))

    @cached_property
    def values(self) -> list[int] | list[Game]:
        """From heap 0: nim values, or in a partizan game values."""
        values = self._found.values()
        return values if isinstance(values[0], int) else [Game._of(value) for value in values]

    def plot(self) -> Picture:
        """A scatter plot of the nim values."""
        return Picture(self._found.picture())

    def __repr__(self) -> str:
        return self._found.summary()


def handle_of(function: Callable[[int], object], heap: int, *, misere: bool = False) -> _native.Handle:
    """The game that a function gives for a heap, as it is written."""
    game = function(heap)
    if misere:
        _convert.refuse_value(game)
    if found := _convert.operand(game):
        return found
    raise TypeError(f"heap {heap} gave {game!r}, which is no game; a function of moves needs @upstar.ruleset")


def _giving_handles(function: Callable[[int], object]) -> Callable[[int], _native.Handle]:
    """It gives values, so that whatever the rules raise is raised in this call."""
    return lambda heap: handle_of(function, heap).game()


def resolve(
    rule: str | Iterable[int] | Callable[[int], Operand], to: int | None
) -> tuple[str, Callable[[int], Operand] | None]:
    """The rule as the command takes it; or the name of a user's function, and that function."""
    if to is not None and not 0 <= operator.index(to) < 10**19:
        raise InvalidError("the last heap is from 0 to 10^19")
    name = getattr(rule, "__name__", type(rule).__name__)
    if callable(rule):
        return name, None if is_built_in(rule) else rule
    if isinstance(rule, str):
        return rule, None
    if not _convert.is_list(rule):
        raise TypeError(f"a rule is a text such as '0.137', a ruleset or a list of amounts, not {name}")
    return f"Subtraction({[operator.index(it) for it in rule]})", None


def heaps(rule: str | Iterable[int] | Callable[[int], Operand], to: int | None = None) -> Heaps:
    """The values of the heaps from 0 to `to`, and their period, as `upstar heaps` finds them.

    `rule` is what the command takes, a built-in heap ruleset or a subtraction set.

    >>> found = heaps(Kayles)
    >>> found.period, found.preperiod, found.values[:6]
    (12, 71, [0, 1, 2, 3, 1, 4])

    It may also be a ruleset of your own, or any function from a heap to a game. Then no period is proved,
    and one is only `observed`, by default up to heap 1,000, or 100 if a value is not a nimber.
    """
    name, function = resolve(rule, to)
    return Heaps(_native.Heaps(name, function and _giving_handles(function), to, "normal"))


def load(path: str, name: str) -> Callable[[int], _native.Handle]:
    """For `upstar heaps FILE.py:NAME`. The file is run, though not as `__main__`."""
    if not Path(path).is_file():
        raise InvalidError(f"there is no file {path}")
    # As for a script, its imports are sought beside it.
    sys.path.insert(0, str(Path(path).resolve().parent))
    found = runpy.run_path(path).get(name)
    if not callable(found):
        raise InvalidError(f"{path} defines no ruleset named {name!r}")
    return _giving_handles(found)


def describe(error: BaseException) -> str:
    """An exception as the command shows it: with the place in the user's code, if it came from there."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        it
        for it in frames
        if Path(it.filename).parent != Path(__file__).parent and "runpy" not in it.filename
    ]
    text = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return f"{own[-1].filename}, line {own[-1].lineno}: {text}" if own else text
