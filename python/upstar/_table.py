"""Python functions, made from the calculator's one table of functions and rulesets."""

from __future__ import annotations

import json
import keyword
import re
import textwrap
from collections.abc import Callable, Container, Iterable, Iterator
from inspect import Parameter, Signature
from itertools import zip_longest
from typing import Any, NamedTuple

import upstar

from . import _convert, _graphs, _native
from ._players import Player

# The calculator has only games, where Python has better types for some results.
_RESULTS: dict[str, Callable[[_native.Handle], object]] = {
    "value": _convert.result,
    "number": _convert.number,
    "whole": _convert.whole,
    "written": _convert.written,
}
# These give the positions of a position, and the values of a value.
LISTS_OF_OPTIONS = {"Options", "LeftOptions", "RightOptions", "Followers"}


def is_built_in(ruleset: object) -> bool:
    """Whether it is one of the calculator's functions, or a `Variant`."""
    return getattr(ruleset, "__module__", None) == "upstar" and not isinstance(ruleset, upstar.Ruleset)


class Typed(NamedTuple):
    """A parameter, and what it takes."""

    name: str
    kind: str
    repeats: bool

    @property
    def label(self) -> str:
        """What the calculator writes before `=>`."""
        return self.name.replace("'s", "")

    @property
    def python_name(self) -> str:
        name = re.sub(r"\W+|(?<=[a-z])(?=[A-Z])", "_", self.label).lower()
        return f"{name}_" if keyword.iskeyword(name) else name


def _argument(given: Any, kinds: Container[str], misere: bool) -> _native._Argument:
    """An argument for a parameter of one of these kinds."""
    if "Graph" in kinds and isinstance(given, Iterable) and not isinstance(given, str):
        return _graphs.text(given)
    if "Ruleset" in kinds and is_built_in(given):
        return str(given.__name__)
    return _convert.argument(Player(given) if "Player" in kinds else given, misere=misere and "Game" in kinds)


def _listed(given: object) -> object:
    """An argument that can be gone through twice."""
    return list(given) if isinstance(given, Iterator) else given


def _has(kind: type, arguments: Iterable[object]) -> bool:
    """Whether one of the arguments, or of their items, is of this class."""
    return any(isinstance(it, kind) or (_convert.is_list(it) and _has(kind, it)) for it in arguments)


class Entry(NamedTuple):
    """A row of the table."""

    is_ruleset: bool
    name: str
    ways: list[list[Typed]]
    gives: str
    about: str
    example: str
    is_curried: bool
    """Whether its last arguments may come in a second call."""
    topic: str

    @property
    def python_name(self) -> str:
        """A ruleset is named like a class, and anything else like a function."""
        return self.name if self.is_ruleset else re.sub(r"(?<!^)(?=[A-Z])", "_", self.name).lower()

    @property
    def is_method(self) -> bool:
        """Whether it is about one game, which comes first."""
        first = self.ways[0][0]
        return first.kind == "Game" and not first.repeats

    @property
    def doc(self) -> str:
        return f"{textwrap.fill(self.about, 100)}\n\nIn the calculator: {self.example}"

    def signatures(self) -> list[Signature]:
        """Each way to call it."""

        def signature(way: list[Typed]) -> Signature:
            if way[0].repeats:
                return Signature([Parameter("items", Parameter.VAR_POSITIONAL)])
            names = [parameter.python_name for parameter in way]
            if len(set(names)) < len(names):
                names = [f"{name}{number}" for number, name in enumerate(names, 1)]
            return Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])

        return [signature(way) for way in self.ways]

    def convert(self, result: _native.Handle) -> object:
        return _convert.options(result) if self.name in LISTS_OF_OPTIONS else _RESULTS[self.gives](result)

    def _refuse_set(self, arguments: list[object]) -> None:
        """A set has no order, so it cannot be a sequence, or say which arrow comes first."""
        is_ordered = self.name == "Period" or (self.name in ("Digraph", "Geography") and len(arguments) == 1)
        if is_ordered and any(isinstance(it, set | frozenset) and len(it) > 1 for it in arguments):
            raise TypeError(
                f"{self.python_name} depends on the order of the items, so give a list, not a set"
            )

    def _named(self, arguments: tuple[object, ...], keywords: dict[str, object]) -> dict[str, Typed]:
        """The parameter of each keyword."""
        for way, signature in zip(self.ways, self.signatures(), strict=True):
            parameters = dict(zip(signature.parameters, way, strict=True))
            if self.is_curried:
                # As in the calculator, the others fill the places that are left.
                fits = keywords.keys() <= parameters.keys() and len(arguments) + len(keywords) <= len(way)
            else:
                fits = keywords.keys() == set(list(parameters)[len(arguments) :]) and not way[0].repeats
            if fits:
                return {name: parameters[name] for name in keywords}
        ways = " or ".join(f"{self.python_name}{signature}" for signature in self.signatures())
        raise TypeError(f"these arguments do not fit {ways}")

    def function(self) -> Callable[..., Any]:
        # What some way takes in each place.
        kinds = dict(enumerate({it.kind for it in place if it} for place in zip_longest(*self.ways)))

        def function(*arguments: object, **keywords: object) -> object:
            named = self._named(arguments, keywords) if keywords else {}
            self._refuse_set([*arguments, *keywords.values()])
            is_sum = self.name == "Sum"
            if is_sum:
                arguments = tuple(map(_listed, arguments))
            misere = self.topic == "Misere" or (is_sum and _has(upstar.MisereValue, arguments))
            result = _native.call(
                self.name,
                [
                    _argument(it, ["Game"] if is_sum else kinds.get(place, ()), misere)
                    for place, it in enumerate(arguments)
                ],
                [(it.label, _argument(keywords[name], [it.kind], misere)) for name, it in named.items()],
            )
            keeps_form = is_sum and _has(upstar.Position, arguments)
            return _convert.written(result) if keeps_form else self.convert(result)

        function.__name__ = function.__qualname__ = self.python_name
        function.__doc__ = self.doc
        first, *others = self.signatures()
        if not others and not self.is_curried:
            vars(function)["__signature__"] = first
        return function


ENTRIES = [
    Entry(is_ruleset, name, [[Typed(*parameter) for parameter in way] for way in ways], *rest)
    for is_ruleset, name, ways, *rest in json.loads(_native.table())
]
