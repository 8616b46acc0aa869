"""Exact, fast combinatorial game theory.

>>> from upstar import Domineering, Game, Nim
>>> Domineering(2, 3).value
Game('{2|-1/2}')
>>> (Domineering(2, 2) + Nim(1, 2)).outcome
<Outcome.NEXT: 'N'>
>>> Game("{3|1}").temperature
Fraction(1, 1)

A `Game` is a value, and a `Position` is a game as it was written. `ruleset` makes positions of your own.
"""

from typing import TYPE_CHECKING

from ._answers import Corner as Corner
from ._answers import Explanation as Explanation
from ._answers import Move as Move
from ._answers import Step as Step
from ._answers import Thermograph as Thermograph
from ._builtins import *  # noqa: F403
from ._errors import CycleError as CycleError
from ._errors import Error as Error
from ._errors import InvalidError as InvalidError
from ._errors import LimitError as LimitError
from ._errors import NotationWarning as NotationWarning
from ._errors import ParseError as ParseError
from ._find import Found as Found
from ._find import find as find
from ._games import Game as Game
from ._games import InfiniteNimber as InfiniteNimber
from ._games import Key as Key
from ._games import Position as Position
from ._games import Surreal as Surreal
from ._games import evaluate as evaluate
from ._heaps import Heaps as Heaps
from ._heaps import Observed as Observed
from ._heaps import heaps as heaps
from ._limits import limits as limits
from ._loopy import InfiniteNimValue as InfiniteNimValue
from ._loopy import LoopyGame as LoopyGame
from ._marks import MarkedAnswer as MarkedAnswer
from ._marks import Marks as Marks
from ._marks import StudentMarks as StudentMarks
from ._misere import MisereValue as MisereValue
from ._misere import Quotient as Quotient
from ._misere import genera as genera
from ._misere import quotient as quotient
from ._native import VERSION as _VERSION
from ._pictures import Picture as Picture
from ._pictures import draw as draw
from ._players import LoopyOutcome as LoopyOutcome
from ._players import Outcome as Outcome
from ._players import Player as Player
from ._proofs import Certificate as Certificate
from ._proofs import plain as plain
from ._proofs import prove as prove
from ._proofs import stats as stats
from ._proofs import verify as verify
from ._rulesets import Ruleset as Ruleset
from ._rulesets import Split as Split
from ._rulesets import ruleset as ruleset
from ._sweeps import SweepReport as SweepReport
from ._sweeps import SweepRow as SweepRow
from ._sweeps import merge_sweeps as merge_sweeps
from ._sweeps import sweep as sweep
from ._sweeps import sweep_report as sweep_report
from ._tables import Table as Table
from ._tables import table as table
from ._teaching import Problem as Problem
from ._teaching import Quiz as Quiz
from ._teaching import Verdict as Verdict
from ._teaching import mark as mark
from ._teaching import quiz as quiz
from ._variants import Variant as Variant

__version__: str = _VERSION

if not TYPE_CHECKING:
    del TYPE_CHECKING
    _public = {name: item for name, item in globals().items() if not name.startswith("_")}
    # Pickles and tracebacks name classes by their public path, so the private modules may move.
    for _item in _public.values():
        _item.__module__ = __name__
    # `from upstar import *` leaves Python's own sum, max, min and pow alone.
    __all__ = sorted(_public.keys() - vars(__import__("builtins")).keys())
