"""Values and positions."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NoReturn, TypeAlias, TypeVar, overload

from . import _convert, _graphs, _native, _pickles
from ._answers import Explanation, Move, Step
from ._errors import InvalidError, LimitError
from ._limits import limits
from ._members import Members
from ._native import Handle
from ._players import Outcome, Play, Player, play

Number: TypeAlias = int | Fraction | float
_Self = TypeVar("_Self", bound="AnyGame")

# A longer text is abbreviated by `repr` and in notebooks, but never by `str`.
SHOWN = 2000
_PREVIEW_SECONDS = 10


class AnyGame(Members):
    """What values and positions share. They compare by value."""

    __slots__ = ("_handle",)
    _handle: Handle

    @classmethod
    def _of(cls: type[_Self], handle: Handle) -> _Self:
        game = object.__new__(cls)
        game._handle = handle
        return game

    @property
    def outcome(self) -> Outcome:
        """Who wins. Where a loopy game has a draw, it is a `LoopyOutcome`."""
        return self.outcome_class

    def _play(self, misere: bool) -> Play:
        if misere:
            _convert.refuse_value(self)
        return play(misere)

    def moves(self, player: Player | str, *, misere: bool = False) -> list[Move]:
        """Every legal move of `player`, best first. With `misere`, whoever cannot move wins.

        Where there are more than 100,000, as in `Nim(10**9)`, only some are listed. If any move wins,
        a listed one does.
        """
        ranked = _native.moves(self._handle, Player(player).value, self._play(misere))
        return [
            Move(name, Position._of(after), result == "win", dominated, result == "draw")
            for name, after, result, dominated in ranked
        ]

    def winning_move(self, player: Player | str, *, misere: bool = False) -> Move | None:
        """A move with which `player` wins, moving first. It can be far faster than `moves`.

        With `misere`, a player who has no move wins without one.
        """
        found = _native.winning_move(self._handle, Player(player).value, self._play(misere))
        return Move(found[0], Position._of(found[1]), wins=True) if found else None

    def explain(self, depth: int | None = None, *, basic: bool = False, misere: bool = False) -> Explanation:
        """The worked solution, opened to this many levels of reasons. By default it fits a screen.

        If `basic`, it uses only the tools of a first course.
        """
        value, steps, text, html = _native.explain(self._handle, depth, basic, SHOWN, self._play(misere))
        return Explanation(_convert.result(value), [Step(*step) for step in steps], text, html)

    def ordinal_sum(self, branch: Operand) -> Position:
        """The game G:H, in which a move in this game wipes out the branch."""
        return Position._of(_native.evaluate("g : h", {"g": self._handle, "h": _convert.argument(branch)}))

    def is_confused_with(self, other: Operand) -> bool:
        """Whether neither is at least the other."""
        return self.compare(other) == "<>"

    def svg(self) -> str:
        """A picture: the board of a position, or the game tree of a value."""
        return _native.picture(self._handle, False)

    def _is(self, other: object, *relations: str) -> bool:
        if not isinstance(other, AnyGame | int) and _convert.is_floating(other) and abs(other) != math.inf:
            return not math.isnan(other) and self._is(Fraction(*other.as_integer_ratio()), *relations)
        handle = _convert.operand(other)
        if handle is None:
            return NotImplemented  # type: ignore[no-any-return]
        if isinstance(self, Game) and isinstance(other, Game | int):
            return _native.compare(self._handle, handle) in relations
        return _native.call("Compare", [self._handle, handle]).unpack()[1] in relations

    def __eq__(self, other: object) -> bool:
        return self._is(other, "=")

    def __lt__(self, other: Operand) -> bool:
        return self._is(other, "<")

    def __le__(self, other: Operand) -> bool:
        return self._is(other, "<", "=")

    def __gt__(self, other: Operand) -> bool:
        return self._is(other, ">")

    def __ge__(self, other: Operand) -> bool:
        return self._is(other, ">", "=")

    def __bool__(self) -> bool:
        """Whether it differs from 0."""
        return self != 0

    def __pos__(self: _Self) -> _Self:
        return self

    def __format__(self, spec: str) -> str:
        """`f"{g:latex}"` and `f"{g:unicode}"` write the value so. Any other format applies to `str(g)`."""
        return (
            self._handle.format(spec)[1] if spec in ("text", "unicode", "latex") else format(str(self), spec)
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _pickles.reduce(self)

    def __copy__(self: _Self) -> _Self:
        return self

    def __deepcopy__(self: _Self, memo: object) -> _Self:
        return self

    def _calculate(self, expression: str, other: object, *, as_written: bool = False) -> Any:
        """An operation on `a`, which is this game, and `b`, which is the other."""
        handle = _convert.operand(other)
        if handle is None:
            return NotImplemented
        try:
            answer = _native.evaluate(expression, {"a": self._handle, "b": handle})
        except InvalidError as error:
            # The user did not write the expression, so it is not shown.
            raise InvalidError(str(error).partition("\n")[0]) from None
        return _convert.result(answer, as_written=as_written)


Operand: TypeAlias = AnyGame | Number


class _Value(AnyGame):
    """What prints as its value."""

    __slots__ = ()

    def __str__(self) -> str:
        return self._handle.format("text")[1]

    def __repr__(self) -> str:
        fits, text = self._handle.format("text", SHOWN)
        return f"{type(self).__name__}({text!r})" if fits else f"<{type(self).__name__} {text}...>"

    def _repr_latex_(self) -> str | None:
        fits, text = self._handle.format("latex", 4 * SHOWN)
        return f"${text}$" if fits else None

    def __hash__(self) -> int:
        parts = self._handle.fraction()
        return hash(_convert.fraction(parts)) if parts else self._handle.digest()

    def __mul__(self, other: Operand) -> Any:
        """The value of a whole number of copies, or a product of numbers."""
        return NotImplemented if isinstance(other, Position) else self._calculate("a * b", other)

    __rmul__ = __mul__

    def __truediv__(self, other: Operand) -> Any:
        """A quotient of numbers."""
        return self._calculate("a / b", other)

    def __rtruediv__(self, other: Number) -> Any:
        return self._calculate("b / a", other)


class Game(_Value):
    """The value of a short game, held as its canonical form.

    It is made from any expression, a number, a position, or the options of Left and of Right:

    >>> Game("{1|0}") == Game([1], [0])
    True
    >>> Game("^") + Game("^") + Game("*")
    Game('^^*')

    The order is partial: when two games are confused, every comparison but `!=` is false.
    Each function of the calculator is a member too, as in `g.temperature` and `g.cool(1)`.
    """

    __slots__ = ()

    @overload
    def __new__(cls, left: str | Operand = 0, right: None = None) -> Game: ...
    @overload
    def __new__(cls, left: Iterable[str | Operand], right: Iterable[str | Operand]) -> Game: ...
    def __new__(cls, left: Any = 0, right: Any = None) -> Game:
        if right is None:
            return cls._of(_short(left))
        _check_sides("Game", left, right)
        return cls._of(_native.canonical_form([_short(g) for g in left], [_short(g) for g in right]))

    @property
    def value(self) -> Game:
        """Itself, so that a value can stand wherever a position can."""
        return self

    @overload
    def __add__(self, other: Game | Number) -> Game: ...
    @overload
    def __add__(self, other: Position) -> Position: ...
    def __add__(self, other: Game | Number | Position) -> Game | Position:
        if _is_wider(other) or not (handle := _convert.operand(other)):
            return NotImplemented
        return Game._of(_native.add(self._handle, handle))

    def __radd__(self, other: Number) -> Game:
        return self.__add__(other)

    @overload
    def __sub__(self, other: Game | Number) -> Game: ...
    @overload
    def __sub__(self, other: Position) -> Position: ...
    def __sub__(self, other: Game | Number | Position) -> Game | Position:
        if _is_wider(other) or not (handle := _convert.operand(other)):
            return NotImplemented
        return Game._of(_native.add(self._handle, _native.negative(handle)))

    def __rsub__(self, other: Number) -> Game:
        return (-self).__add__(other)

    def __neg__(self) -> Game:
        return Game._of(_native.negative(self._handle))

    def as_fraction(self) -> Fraction:
        """The number that it equals. `InvalidError` is raised if there is none."""
        parts = self._handle.fraction()
        if parts is None:
            raise InvalidError(f"{self!r} is not a number")
        return _convert.fraction(parts)

    def _sympy_(self) -> NoReturn:
        # SymPy would take `float(self)`. Refused, it leaves the operation to this class, which is exact.
        raise sys.modules["sympy"].SympifyError(f"{self!r}; for a number, use its as_fraction()")

    def __int__(self) -> int:
        return int(self.as_fraction())

    def __float__(self) -> float:
        return float(self.as_fraction())


class _Long(_Value):
    """A value that is not a short game."""

    __slots__ = ()

    def __add__(self, other: Operand) -> Any:
        return self._calculate("a + b", other)

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Any:
        return self._calculate("a - b", other)

    def __rsub__(self, other: Operand) -> Any:
        return self._calculate("b - a", other)

    def __neg__(self) -> Any:
        return 0 - self


class Surreal(_Long):
    """A number that is infinite or has an infinitesimal part, such as `1 + 1/omega` or `omega^(1/2)`."""

    __slots__ = ()

    def __new__(cls, expression: str) -> Surreal:
        number = evaluate(expression)
        if not isinstance(number, Surreal):
            raise InvalidError(f"{number!r} is not a number with omega in it")
        return number

    def __pow__(self, exponent: Operand) -> Any:
        """Conway's power of `omega`, or a whole power of any other number."""
        return self._calculate("a ^ b", exponent)

    def __abs__(self) -> Any:
        return -self if self < 0 else self


class InfiniteNimber(_Long):
    """The value of an infinite Nim heap, such as `*omega`. Its `nim_value` is the size of that heap."""

    __slots__ = ()

    def __new__(cls, expression: str) -> InfiniteNimber:
        nimber = evaluate(expression)
        if not isinstance(nimber, InfiniteNimber):
            raise InvalidError(f"{nimber!r} is not an infinite nimber")
        return nimber


class Position(AnyGame):
    """A game as it was written: a board of some ruleset, or a sum, a negative or braces of games.

    Making one costs nothing. Its value is worked out when it is first needed, and its moves and its
    explanation speak of the game itself, not of its canonical form. `Position(lefts, rights)` is the game
    with just those options.

    >>> game = Position("Nim(1, 2) + {1|-1}")
    >>> game.value
    Game('+-(1*3)')
    """

    __slots__ = ()

    @overload
    def __new__(cls, expression: str | Operand, rights: None = None) -> Position: ...
    @overload
    def __new__(cls, expression: Iterable[str | Operand], rights: Iterable[str | Operand]) -> Position: ...
    def __new__(cls, expression: Any, rights: Any = None) -> Position:
        if rights is None:
            return cls._of(_written(expression))
        _check_sides("Position", expression, rights)
        sides = {"lefts": [_written(g) for g in expression], "rights": [_written(g) for g in rights]}
        return cls._of(_native.evaluate("{lefts|rights}", sides))

    def __hash__(self) -> NoReturn:
        raise TypeError(
            "a Position cannot be hashed, because different positions may be equal in value; "
            "use its .key to tell positions apart, or its .value to tell values apart"
        )

    @property
    def value(self) -> Game:
        """Its exact value.

        An infinite position's may be a `Fraction`, a `Surreal` or an `InfiniteNimber`, and a loopy one's
        a `LoopyGame`.
        """
        return _convert.result(self._handle)  # type: ignore[no-any-return]

    @property
    def key(self) -> Key:
        """What tells it from other positions in a set or a dict, without working out its value."""
        return Key(self)

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        """The rows of its board, from the top. A cell is ".", "#" or a piece, and a strip is one row."""
        rows = _native.grid(self._handle)
        if rows is None:
            raise AttributeError(f"{self!r} is not one position on a grid or a strip, so it has no grid")
        return tuple(map(tuple, rows))

    @property
    def edges(self) -> list[_graphs.Edge]:
        """The edges of its graph: `(u, v)`, or `(u, v, colour)` in a game that colours them."""
        return _graphs.unpack(self)[1]

    @property
    def vertices(self) -> dict[_graphs.Vertex, str | None]:
        """The vertices of its graph, each with its colour or `None`."""
        return _graphs.unpack(self)[0]

    def _combine(self, expression: str, other: object) -> Position:
        return self._calculate(expression, other, as_written=True)  # type: ignore[no-any-return]

    def __add__(self, other: Operand) -> Position:
        return self._combine("a + b", other)

    def __radd__(self, other: Operand) -> Position:
        # `sum` starts from 0, which is no term of the user's.
        return self if isinstance(other, int) and other == 0 else self._combine("b + a", other)

    def __sub__(self, other: Operand) -> Position:
        return self._combine("a - b", other)

    def __rsub__(self, other: Operand) -> Position:
        return self._combine("b - a", other)

    def __neg__(self) -> Position:
        return self._combine("-a", 0)

    def __mul__(self, other: Operand) -> Any:
        """A whole number of copies, which is a position; or a product of numbers, which is a value."""
        count = None if isinstance(other, Position) else _convert.operand(other)
        is_whole = (
            count is not None and count.unpack()[0] == "game" and isinstance(_convert.whole(count), int)
        )
        return self._calculate("b * a", other, as_written=is_whole)

    __rmul__ = __mul__

    def __str__(self) -> str:
        """Its expression."""
        return self._handle.expression()

    def __repr__(self) -> str:
        return self._handle.expression(SHOWN)

    def _repr_svg_(self) -> str | None:
        # Showing a position must not start a long search. Without a picture, its expression is shown.
        try:
            with limits(timeout=_PREVIEW_SECONDS):
                return self.svg()
        except LimitError:
            return None


class Key:
    """A position as it is written. Two keys are equal just when they have the same ruleset and board.

    >>> Domineering(2, 2).key == Domineering("..|..").key != Cram(2, 2).key
    True
    """

    __slots__ = ("_hash", "position")

    position: Position
    """The position itself."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._hash = _native.written_hash(position._handle)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Key) and _native.written_alike(self.position._handle, other.position._handle)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Key({self.position!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Key, (self.position,)


def _is_wider(thing: object) -> bool:
    """Whether it is a game whose own class adds it to a `Game`."""
    return isinstance(thing, AnyGame) and not isinstance(thing, Game)


def _read(thing: object) -> Handle:
    handle = _native.evaluate(thing, {}) if isinstance(thing, str) else _convert.operand(thing)
    if handle is None:
        raise TypeError(f"expected an expression, a game or a number, not {type(thing).__name__}")
    return handle


def _written(thing: object) -> Handle:
    handle = _read(thing)
    if handle.unpack()[0] not in ("game", "number", "nimber", "loopy"):
        raise InvalidError(f"expected a game, but this is {handle.format('text', 40)[1]}")
    return handle


def _check_sides(name: str, *sides: object) -> None:
    if not all(map(_convert.is_list, sides)):
        raise TypeError(f"the options of each player go in a list, as in {name}([1], [0])")


def _short(thing: object) -> Handle:
    return thing._handle if isinstance(thing, Game) else _read(thing).game()


def evaluate(
    text: str,
    variables: dict[str, Any] | None = None,
    *,
    timeout: float | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
) -> Any:
    """Evaluate statements as `upstar eval` does, and give the result of the last.

    A short game comes back as a `Game`, any other rational as a `Fraction`, and lists, texts and truths as
    Python's own. `variables` names Python objects for the text to use. The limits are those of `limits`.

    >>> evaluate("Domineering(2, 2) + g", {"g": Game("*")})
    Game('+-(1*)')
    """
    with limits(timeout=timeout, memory=memory, threads=threads):
        named = {name: _convert.argument(value) for name, value in (variables or {}).items()}
        return _convert.result(_native.evaluate(text, named))
