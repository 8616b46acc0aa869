"""Python functions, made from the calculator's one table of functions and rulesets."""

from __future__ import annotations

import keyword
import re
import textwrap
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from . import _convert, _native
from ._players import Player

# The calculator has only games, where Python has better types for some results.
_RESULTS: dict[str, Callable[[_native.Handle], object]] = {
    **dict.fromkeys(["LeftStop", "Stop", "RightStop", "Mean", "Temperature", "Simplest"], _convert.number),
    **dict.fromkeys(["NimValue", "Birthday", "Mex", "NimSum", "NimProduct"], _convert.whole),
    **dict.fromkeys(["Decomposition", "Impartial"], _convert.written),
}


def _parameter(written: str) -> str:
    name = re.sub(r"\W+", "_", written.lower().replace("'s", "")).strip("_")
    return f"{name}_" if keyword.iskeyword(name) else name


class Entry(NamedTuple):
    """A row of the table."""

    is_ruleset: bool
    name: str
    parameters: str
    about: str
    example: str

    @property
    def python_name(self) -> str:
        """A ruleset is named like a class, and anything else like a function."""
        return self.name if self.is_ruleset else re.sub(r"(?<!^)(?=[A-Z])", "_", self.name).lower()

    @property
    def is_method(self) -> bool:
        """Whether it is about one game, which comes first."""
        return self.parameters.split(", ")[0] == "G" and not self.parameters.endswith("...")

    @property
    def doc(self) -> str:
        return f"{textwrap.fill(self.about, 100)}\n\nIn the calculator: {self.example}"

    def signatures(self) -> list[Signature]:
        """Each way to call it."""

        def signature(written: list[str]) -> Signature:
            if written[-1].endswith("..."):
                return Signature([Parameter("items", Parameter.VAR_POSITIONAL)])
            names = [_parameter(name) for name in written]
            if len(set(names)) < len(names):
                names = [f"{name}{number}" for number, name in enumerate(names, 1)]
            return Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])

        return [signature(way.split(", ")) for way in self.parameters.split(" | ")]

    def convert(self, result: _native.Handle) -> object:
        return _RESULTS.get(self.name, _convert.written if self.is_ruleset else _convert.result)(result)

    def _bind(self, arguments: tuple[object, ...], keywords: dict[str, object]) -> tuple[object, ...]:
        for signature in self.signatures():
            try:
                return signature.bind(*arguments, **keywords).args
            except TypeError:
                continue
        ways = " or ".join(f"{self.python_name}{signature}" for signature in self.signatures())
        raise TypeError(f"these arguments do not fit {ways}")

    def function(self) -> Callable[..., Any]:
        def function(*arguments: object, **keywords: object) -> object:
            if keywords:
                arguments = self._bind(arguments, keywords)
            if self.parameters == "G, player" and len(arguments) == 2:
                arguments = arguments[0], Player(arguments[1])
            return self.convert(_native.call(self.name, [_convert.argument(it) for it in arguments]))

        function.__name__ = function.__qualname__ = self.python_name
        function.__doc__ = self.doc
        first, *others = self.signatures()
        if not others:
            vars(function)["__signature__"] = first
        return function


ENTRIES = [Entry(*row) for row in _native.table()]
