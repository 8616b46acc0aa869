"""Rulesets that are written in Python."""

from __future__ import annotations

import functools
import sys
import uuid
import weakref
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, SupportsIndex, TypeAlias, TypeVar, overload

from . import _native
from ._errors import CycleError
from ._games import Position
from ._native import Handle
from ._players import Outcome, Player

Function: TypeAlias = Callable[..., Iterable[Any]]
Sides: TypeAlias = list[list[Hashable]]
_T = TypeVar("_T")

_PLAYERS = tuple(Player)
_CYCLE_SHOWN = 12


class Split:
    """An option that has fallen apart into independent positions: `Split(a, b)` is the sum of a and b."""

    __slots__ = ("parts",)

    parts: tuple[Hashable, ...]
    """The positions."""

    def __init__(self, *parts: Hashable) -> None:
        self.parts = tuple(_flattened(parts)) if Split in map(type, parts) else parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and self.parts == other.parts

    def __hash__(self) -> int:
        return hash(self.parts)

    def __repr__(self) -> str:
        return f"Split({', '.join(map(_text, self.parts))})"

    def __reduce__(self) -> tuple[object, ...]:
        return Split, self.parts


def _flattened(options: Iterable[Hashable]) -> Iterator[Hashable]:
    for option in options:
        if type(option) is Split:
            yield from option.parts
        else:
            yield option


def _text(position: object) -> str:
    """Like `repr`, but sets are sorted, since their order changes from one process to the next."""
    if type(position) is frozenset and position:
        return f"frozenset({{{', '.join(sorted(map(_text, position)))}}})"
    if type(position) is tuple:
        return f"({', '.join(map(_text, position))}{',' if len(position) == 1 else ''})"
    return repr(position)


class Node:
    """A position as the engine sees it. It calls these methods, and tells nodes apart by identity."""

    __slots__ = ("_moves", "position", "ruleset")

    def __init__(self, ruleset: Ruleset, position: Hashable) -> None:
        self.ruleset = ruleset
        self.position = position
        self._moves: dict[str, list[tuple[str, Node]]] = {}

    def __str__(self) -> str:
        return self.ruleset._name(self.position)

    def value(self) -> Handle:
        return self.ruleset._value(self.position)

    def parts(self) -> list[Node]:
        return [self.ruleset._node(part) for part in _flattened([self.position])]

    def options(self, player: str) -> list[Node]:
        return [node for _, node in self._list_moves(Player(player))]

    def moves(self, player: str) -> list[tuple[str, Node]]:
        if player not in self._moves:
            # Finding the value proves that play ends, before the engine starts a search of its own.
            self.value()
            self._moves[player] = list(self._list_moves(Player(player)))
        return self._moves[player]

    def _list_moves(self, player: Player) -> Iterator[tuple[str, Node]]:
        ruleset, parts = self.ruleset, list(_flattened([self.position]))
        for index, part in enumerate(parts):
            options = ruleset._options(part, player)
            named = options.items() if isinstance(options, Mapping) else ((None, it) for it in options)
            for name, option in named:
                words = f"move to {ruleset._name(option)}" if name is None else str(name)
                if len(parts) == 1:
                    yield words, ruleset._node(option)
                else:
                    after = Split(*parts[:index], option, *parts[index + 1 :])
                    yield f"part {index + 1}: {words}", ruleset._node(after)


class _NeedsValues(Exception):
    """The outcome of a sum does not follow from those of its parts."""


class _Lone(Position):
    """A position that is in no sum, so that its outcome needs no value."""

    __slots__ = ("_node",)
    _node: Node

    @property
    def outcome(self) -> Outcome:
        ruleset, position = self._node.ruleset, self._node.position
        if position in ruleset._values:
            return self.value.outcome
        return ruleset._outcome(position) or self.value.outcome


class Ruleset:
    """What `ruleset` makes of a function. Call it with a position to get a `Position`."""

    __name__: str
    __qualname__: str

    def __init__(self, function: Function, *, impartial: bool = False) -> None:
        if not callable(function):
            raise TypeError(f"a ruleset is made from a function, not {type(function).__name__}")
        self.__name__ = self.__qualname__ = type(function).__name__
        functools.update_wrapper(self, function, updated=())
        self._function = function
        self._impartial = impartial
        self._values: dict[Hashable, Handle] = {}
        self._outcomes: dict[Hashable, Outcome] = {}
        self._nodes: dict[Hashable, Node] = {}
        self._token = uuid.uuid4().hex
        _known[self._token] = self

    def __call__(self, position: Hashable) -> Position:
        node = self._node(position)
        game = _Lone._of(_native.custom(node, self._impartial))
        game._node = node
        return game

    def __repr__(self) -> str:
        return f"<ruleset {self.__name__}>"

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[object, ...]:
        if getattr(sys.modules.get(self.__module__), self.__qualname__, None) is self:
            if self.__module__ != "__main__" or int(protocol) < 4:
                return str(self.__qualname__)
            # Dask must get the function of a script or a notebook itself, so that it can send its code.
            # `pickle` will look for it by name, and the decorator has taken that.
            self._function.__qualname__ = f"{self.__qualname__}.__wrapped__"
        return load, (self._token, self._function, self._impartial)

    def _node(self, position: Hashable) -> Node:
        return self._nodes.get(position) or self._nodes.setdefault(position, Node(self, position))

    def _name(self, position: Hashable) -> str:
        return " + ".join(f"{self.__name__}({_text(part)})" for part in _flattened([position])) or "0"

    def _options(self, position: Hashable, player: Player) -> Iterable[Hashable]:
        options: object = self._function(position) if self._impartial else self._function(position, player)
        if isinstance(options, list):
            return options
        if isinstance(options, str) or not isinstance(options, Iterable):
            raise TypeError(f"{self._name(position)} must give a list of options, but it gave {options!r}")
        return options

    def _sides(self, position: Hashable) -> Sides:
        """Left's options and Right's, or the one list that they share."""
        sides = [self._options(position, player) for player in _PLAYERS[: 1 if self._impartial else 2]]
        return [list(side.values() if isinstance(side, Mapping) else side) for side in sides]

    def _value(self, position: Hashable) -> Handle:
        for part in _flattened([position]):
            self._search(part, self._values, self._canonical_form)
        if type(position) is not Split:
            return self._values[position]
        return functools.reduce(_native.add, map(self._values.__getitem__, position.parts), _ZERO)

    def _outcome(self, position: Hashable) -> Outcome | None:
        """Who wins, from the outcomes of the options alone, unless play splits the position."""
        outcomes = self._outcomes

        def combine(sides: Sides) -> Outcome:
            if any(type(option) is Split for side in sides for option in side):
                raise _NeedsValues
            left = any(outcomes[option] in "LP" for option in sides[0])
            right = any(outcomes[option] in "RP" for option in sides[-1])
            return Outcome(["PR", "LN"][left][right])

        if type(position) is Split:
            return None
        with suppress(_NeedsValues):
            self._search(position, outcomes, combine)
        return outcomes.get(position)

    def _canonical_form(self, sides: Sides) -> Handle:
        values = self._values
        found = [
            [[values[part] for part in it.parts] if type(it) is Split else values[it] for it in side]
            for side in sides
        ]
        return _native.canonical_form(found[0], found[-1])

    def _search(self, root: Hashable, known: dict[Hashable, _T], combine: Callable[[Sides], _T]) -> None:
        """Works out each position after its options, on a stack of its own."""
        line: dict[Hashable, None] = {}
        stack: list[tuple[Sides, Iterator[Hashable]]] = []

        def enter(position: Hashable) -> None:
            _native.checkpoint()
            if isinstance(position, Position):
                raise TypeError("an option is a plain position, such as 3; for a sum, give Split(a, b)")
            if position in line:
                play = [*line, position]
                raise self._cycle(play[play.index(position) :])
            line[position] = None
            sides = self._sides(position)
            stack.append((sides, _flattened(sides[0] if self._impartial else sides[0] + sides[1])))

        if root not in known:
            enter(root)
        while stack:
            sides, unseen = stack[-1]
            for option in unseen:
                if option not in known:
                    enter(option)
                    break
            else:
                stack.pop()
                known[line.popitem()[0]] = combine(sides)

    def _cycle(self, cycle: list[Hashable]) -> CycleError:
        names = [self._name(position) for position in cycle]
        if len(names) > _CYCLE_SHOWN:
            half = _CYCLE_SHOWN // 2
            names[half:-half] = [f"({len(names) - _CYCLE_SHOWN} more)"]
        return CycleError(
            f"play can go on for ever, and loopy games are not supported: {' -> '.join(names)}", cycle
        )


_ZERO = _native.canonical_form([], [])
_known: weakref.WeakValueDictionary[str, Ruleset] = weakref.WeakValueDictionary()
# A worker gets the same ruleset with each task, and its memo should outlive the task.
_recent: deque[Ruleset] = deque(maxlen=4)


def load(token: str, function: Function, impartial: bool) -> Ruleset:
    """Unpickles a ruleset. Stored pickles name this function, so it may not be renamed."""
    owners = (it for it in list(_known.values()) if it._function is function and it._impartial == impartial)
    found = _known.get(token) or next(owners, None)
    if found is None:
        found = _known[token] = Ruleset(function, impartial=impartial)
        _recent.append(found)
    return found


@overload
def ruleset(function: Function, *, impartial: bool = False) -> Ruleset: ...
@overload
def ruleset(function: None = None, *, impartial: bool = False) -> Callable[[Function], Ruleset]: ...
def ruleset(
    function: Function | None = None, *, impartial: bool = False
) -> Ruleset | Callable[[Function], Ruleset]:
    """Make a ruleset from a function that lists a player's options from any hashable position.

    >>> import upstar
    >>> @upstar.ruleset
    ... def take(heap, player):
    ...     steps = (1, 3) if player is upstar.Player.LEFT else (2, 3)
    ...     return [heap - k for k in steps if k <= heap]
    >>> take(2).value
    Game('{1|0}')

    With `impartial=True` the function takes the position alone. An option that falls apart is
    `Split(a, b)`. To name the moves, return a dict from each name to its option.

    >>> @upstar.ruleset(impartial=True)
    ... def kayles(row):
    ...     return [upstar.Split(a, row - k - a) for k in (1, 2) for a in range(row - k + 1)]
    >>> kayles(11).value
    Game('*6')

    Values are remembered, so the function must always give the same options for the same position.
    """
    if function is None:
        return functools.partial(Ruleset, impartial=impartial)
    return Ruleset(function, impartial=impartial)
