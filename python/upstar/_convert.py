"""Between Python's objects and the engine's handles."""

from __future__ import annotations

import math
import numbers
import os
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeGuard

import upstar

from . import _graphs, _native
from ._errors import InvalidError
from ._native import Handle
from ._players import LoopyOutcome, Outcome, Player

if TYPE_CHECKING:
    from ._native import _Argument

_MAX_NESTING = 32


def is_floating(thing: object) -> TypeGuard[float]:
    """Whether it is a binary float, Python's or one of NumPy's."""
    is_real = isinstance(thing, numbers.Real) and not isinstance(thing, numbers.Rational)
    return is_real and hasattr(thing, "as_integer_ratio")


def operand(thing: object) -> Handle | None:
    """The handle of a game, a position or an exact number."""
    handle = getattr(thing, "_handle", None)
    if type(handle) is Handle:
        return handle
    if isinstance(thing, numbers.Rational):
        return _native.rational(f"{int(thing.numerator):x}", f"{int(thing.denominator):x}")
    if isinstance(thing, Decimal) and not thing.is_finite():
        return operand(float(thing))
    if isinstance(thing, Decimal):
        # The engine works out the power, because it knows which are too large.
        sign, digits, exponent = thing.as_tuple()
        return _native.evaluate(f"{'-' * sign}{''.join(map(str, digits))} * 10 ^ ({exponent})", {})
    if is_floating(thing):
        if abs(thing) == math.inf:
            return _native.evaluate("inf" if thing > 0 else "-inf", {})
        exact = None if math.isnan(thing) else Fraction(*thing.as_integer_ratio())
        # 0.375 is exact. The float 0.1 is a dyadic number too, but not the one that was meant.
        if exact is None or (exact.denominator > 2**32 and Fraction(str(thing)) != exact):
            raise InvalidError(f"the float {thing} is not exact; use a Fraction")
        return operand(exact)
    return None


def is_list(thing: object) -> TypeGuard[Iterable[Any]]:
    """Whether it is a collection of items. Going through a text or a dict would give only letters or keys."""
    return isinstance(thing, Iterable) and not isinstance(thing, str | bytes | bytearray | Mapping)


def refuse_value(thing: object) -> None:
    """Raises an error for a `Game`, where a question of misère play needs the game as it was written."""
    if isinstance(thing, upstar.Game):
        raise InvalidError(
            "a Game is only a value in normal play, and misère play depends on how a game is written; "
            'use a Position, such as Nim(2, 2), Position("*2 + *2") or Position(lefts, rights)'
        )


def argument(thing: object, depth: int = 0, *, misere: bool = False) -> _Argument:
    """What a function of the calculator takes: an operand, a text, or a list of these."""
    if misere:
        refuse_value(thing)
    if isinstance(thing, str | os.PathLike):
        return os.fsdecode(thing)
    if isinstance(thing, bool | Player):
        return _native.evaluate(str(thing), {})
    if isinstance(thing, upstar.MisereValue):
        return thing._misere
    if handle := operand(thing):
        return handle
    if _graphs.is_networkx(thing):
        return _graphs.text(thing)
    if is_list(thing) and depth < _MAX_NESTING:
        return [argument(item, depth + 1, misere=misere) for item in thing]
    raise TypeError(f"expected a game, a number, a text or a list, not {type(thing).__name__}")


def fraction(parts: tuple[str, str]) -> Fraction:
    return Fraction(int(parts[0], 16), int(parts[1], 16))


def result(handle: Handle, *, as_written: bool = False) -> Any:
    """The Python object for any result of the calculator."""
    kind, contents = handle.unpack()
    match kind:
        case "game" | "number" | "nimber" | "loopy" if as_written:
            return upstar.Position._of(handle)
        case "nimber":
            return upstar.InfiniteNimber._of(handle.value())
        case "game" | "number" | "loopy":
            value = handle.value()
            return upstar.Game._of(value) if value.unpack()[0] == "game" else number(value)
        case "drawn":
            return LoopyOutcome(contents)
        case "infinite":
            return upstar.InfiniteNimValue(*map(int, re.findall(r"\d+", contents)))
        case "list":
            return [result(item, as_written=as_written) for item in contents]
        case "misere":
            return upstar.MisereValue._of(handle)
        case "outcome":
            return Outcome(contents)
        case "player":
            return Player(contents)
        case "thermograph":
            return upstar.Thermograph(result(contents))
        case "ruleset":
            return upstar.Variant._of(handle, contents[0], [result(item) for item in contents[1]])
    return contents


def options(handle: Handle) -> list[Any]:
    """A list of games, in which those that hold a position stay positions."""
    return [result(item, as_written=item.holds_position()) for item in handle.unpack()[1]]


def written(handle: Handle) -> Any:
    """Any result, with games kept as positions."""
    return result(handle, as_written=True)


def number(handle: Handle) -> Fraction | upstar.Surreal | upstar.LoopyGame:
    """A value that is a number, or a loopy one."""
    if handle.unpack()[0] == "loopy":
        return upstar.LoopyGame._of(handle)
    parts = handle.fraction()
    return fraction(parts) if parts else upstar.Surreal._of(handle)


def whole(handle: Handle) -> Any:
    """Any result, with each whole number in it as an `int`."""
    kind, contents = handle.unpack()
    if kind == "list":
        return [whole(item) for item in contents]
    parts = handle.fraction() if kind in ("game", "number") else None
    return int(parts[0], 16) if parts and parts[1] == "1" else result(handle)
