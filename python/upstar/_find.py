"""The smallest positions with a value, or for which a condition holds."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from . import _native, _variants
from ._errors import LimitError
from ._games import Game, Operand, Position


class Found(NamedTuple):
    """A position that `find` has found."""

    position: Position
    value: Game
    size: int
    """Its cells in play, edges in Hackenbush, or otherwise vertices, checkers or counters."""

    def __hash__(self) -> int:
        return hash((self.value, self.size))


def find(
    ruleset: str | Callable[..., object],
    value: str | Operand | None = None,
    *,
    where: str | Callable[[Position], object] | None = None,
    count: int | None = 1,
    max_size: int | None = None,
) -> list[Found]:
    """The `count` smallest connected positions of a built-in ruleset that are wanted, as in `upstar find`.

    Give a `value`, or a condition: a function of a position, or an expression in `g`. There are fewer
    results if no position up to `max_size` is left, and with `count=None` there are all of those.
    A `LimitError` says which sizes are cleared, and its `found` has the results so far.

    >>> find(Domineering, "^")[0].size
    6
    >>> find(Subtraction([1, 3, 4]), where=lambda heap: heap.outcome == "P", count=None, max_size=8)[-1].size
    7
    """
    if (value is None) == (where is None):
        raise TypeError("give either a value, or a condition as where")
    if count is None and max_size is None:
        raise TypeError("to find every position, give a max_size")
    if any(limit is not None and limit < 1 for limit in (count, max_size)):
        raise ValueError("count and max_size must be positive")
    sought: _native.Handle | str | Callable[[_native.Handle], object]
    if value is not None:
        sought = Game(value)._handle
    elif isinstance(where, str):
        sought = where
    elif callable(where):
        sought = lambda handle: where(Position._of(handle))  # noqa: E731
    else:
        raise TypeError(f"where is a function of a position or an expression, not {type(where).__name__}")
    games, cleared, stopped = _native.find(_variants.expression(ruleset), sought, count, max_size)
    found = [Found(Position._of(game), Game._of(worth), size) for game, worth, size in games]
    if isinstance(stopped, LimitError):
        # To have seen every size that was asked for is no failure here.
        if cleared == max_size:
            return found
        stopped.found = found
    if stopped:
        raise stopped
    return found
