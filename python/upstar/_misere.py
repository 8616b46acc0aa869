"""Misère values, and heap games in misère play."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from . import _convert, _heaps, _native, _pickles
from ._errors import InvalidError, LimitError
from ._games import SHOWN, Game, Operand, Position
from ._native import Handle
from ._players import Outcome


class MisereValue:
    """The simplest form that acts as an impartial game does, in every impartial sum in misère play.

    It is made from a position, an expression or the books' spelling, or from a list of its options:

    >>> MisereValue("2#320")
    MisereValue('*[3,[2],2,0]')
    >>> MisereValue([2, 1]) == MisereValue([])
    True

    `+` and `==` are those of misère play, and take any impartial game as it was written.
    """

    __slots__ = ("_misere",)
    _misere: Handle

    def __new__(cls, game: str | Operand | MisereValue | Iterable[Any]) -> MisereValue:
        given = _convert.argument(game, misere=True)
        if isinstance(given, list):
            return cls._of(_native.evaluate("*[options]", {"options": given}))
        return cls._of(_native.call("MisereCanonicalForm", [given]))

    @classmethod
    def _of(cls, handle: Handle) -> MisereValue:
        value = object.__new__(cls)
        value._misere = handle
        return value

    def _ask(self, function: str) -> Any:
        return _convert.whole(_native.call(function, [self._misere]))

    @property
    def options(self) -> list[MisereValue]:
        """Its options, in the order in which they print."""
        return list(self._ask("Options"))

    @property
    def misere_outcome(self) -> Outcome:
        """Who wins in misère play."""
        return Outcome(self._ask("MisereOutcome"))

    @property
    def birthday(self) -> int:
        """The day on which it is born."""
        return int(self._ask("Birthday"))

    @property
    def nim_value(self) -> int:
        """Its nim value in normal play."""
        return int(self._ask("NimValue"))

    @property
    def misere_nim_value(self) -> int:
        """The n that makes it, with *n, a P-position in misère play."""
        return int(self._ask("MisereNimValue"))

    @property
    def genus(self) -> str:
        """Its genus, such as `4^146`."""
        return str(self._ask("Genus"))

    @property
    def is_tame(self) -> bool:
        """Whether it plays like a sum of Nim heaps, all through."""
        return bool(self._ask("IsTame"))

    @property
    def mate(self) -> MisereValue:
        """The game with *1 in the place of every ended position."""
        return MisereValue._of(_native.call("Mate", [self._misere]))

    def _with(self, expression: str, other: object) -> Any:
        _convert.refuse_value(other)
        handle = other._misere if isinstance(other, MisereValue) else _convert.operand(other)
        if handle is None:
            return NotImplemented
        try:
            return _convert.result(_native.evaluate(expression, {"a": self._misere, "b": handle}))
        except InvalidError as error:
            # The user did not write the expression, so it is not shown.
            raise InvalidError(str(error).partition("\n")[0]) from None

    def __add__(self, other: MisereValue | Operand) -> MisereValue:
        return self._with("a + b", other)  # type: ignore[no-any-return]

    __radd__ = __add__

    def __mul__(self, count: int) -> MisereValue:
        return self._with("b * a", Position(count) if isinstance(count, Game) else count)  # type: ignore[no-any-return]

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game) and other.is_nimber:
            _convert.refuse_value(other)
        try:
            return self._with("a == b", other)  # type: ignore[no-any-return]
        except InvalidError:
            # A partizan game is no misère value, and a search of a list must be able to pass it.
            return False

    def __hash__(self) -> int:
        return self._misere.digest()

    def __str__(self) -> str:
        return self._misere.format("text")[1]

    def __repr__(self) -> str:
        fits, text = self._misere.format("text", SHOWN)
        return f"MisereValue({text!r})" if fits else f"<MisereValue {text}...>"

    def __reduce__(self) -> tuple[object, ...]:
        return _pickles.reduce_misere(self)


@dataclass(frozen=True, repr=False)
class Quotient:
    """What `quotient` finds. It prints as the command's summary, and has the fields of its JSON."""

    rule: str
    heaps: int
    """How many are listed in `pretending`, heap 0 included."""
    order: int
    p_size: int
    generators: list[str]
    relations: list[tuple[str, str]]
    p_portion: list[str]
    pretending: list[str]
    """The element of each heap, from heap 0."""
    period: int | None
    """The least period of those, if it is proved. The quotient is then the whole game's."""
    preperiod: int | None
    _summary: str = field(compare=False)

    def __repr__(self) -> str:
        return self._summary


def quotient(rule: str | Iterable[int] | Callable[[int], Operand], to: int | None = None) -> Quotient:
    """The misère quotient of the heaps from 0 to `to` of a built-in heap game, as `upstar quotient` finds it.

    >>> found = quotient("0.123")
    >>> found.order, found.period, found.preperiod
    (20, 5, 5)

    It may be infinite. The `found` of a `LimitError` then holds the last one that was finished.
    """
    name, function = _heaps.resolve(rule, to)
    if function:
        raise InvalidError("a quotient needs a built-in heap game, such as '0.137' or Kayles")
    text, summary, stopped = _native.quotient(name, to)
    fields = json.loads(text)
    found = Quotient(**fields | {"relations": list(map(tuple, fields["relations"]))}, _summary=summary)
    if isinstance(stopped, LimitError):
        stopped.found = [found]
    if stopped:
        raise stopped
    return found


def genera(rule: str | Iterable[int] | Callable[[int], Operand], to: int | None = None) -> list[str]:
    """The genus of each heap from 0 to `to`, or to 30. `rule` is as for `heaps`, and may be your own.

    >>> genera(Kayles, 5)
    ['0^120', '1^031', '2^20', '3^31', '1^031', '4^146']
    """
    name, function = _heaps.resolve(rule, to)
    games = partial(_heaps.handle_of, function, misere=True) if function else None
    return _native.Heaps(name, games, to, "misere").values()
