"""Write the stubs of the names that come from the calculator's table.

After adding a ruleset or a function, run `maturin develop && python python/tools/stubs.py`.
With `--check` it changes nothing, and fails if the stubs are out of date.
"""

import re
import sys
import textwrap
from collections.abc import Iterator
from inspect import Parameter
from pathlib import Path

from upstar import _native
from upstar._table import ENTRIES, LISTS_OF_OPTIONS, Entry

HEADER = """\
# Written by python/tools/stubs.py from the calculator's table.

from collections.abc import Callable, Iterable
from fractions import Fraction
from os import PathLike
from typing import overload

from ._answers import Thermograph
from ._games import Game, Operand, Position
from ._graphs import Graph
from ._loopy import LoopyGame
from ._misere import MisereValue
from ._players import Outcome, Player
from ._variants import Variant
"""

PARAMETER_TYPES = {
    "Path": "str | PathLike[str]",
    "Player": "Player | str",
    "Text": "str",
    "Graph": "Graph",
    "Switch": "bool",
    "Code": "str",
    "List": "str | Iterable[object]",
    "Ruleset": "str | Callable[..., Position]",
    "Amounts": "Iterable[Operand]",
    "Lengths": "Iterable[Operand]",
    "Vertices": "int | str | Iterable[int | str]",
    "Squares": "Iterable[int] | Iterable[Iterable[int]]",
    "Heaps": "Operand | Iterable[Operand]",
}


def result_type(entry: Entry) -> str:
    """That of its example, cut down to the call itself."""
    if entry.is_ruleset:
        return "Position"
    if entry.name == "Load":
        return "str"
    if entry.name in LISTS_OF_OPTIONS:
        return "list[Game | Position]"
    if entry.name == "Sum":
        return "Game | Position"
    call = entry.example[: entry.example.index(")") + 1]
    while call.count("(") > call.count(")"):
        call = entry.example[: entry.example.index(")", len(call)) + 1]
    result = entry.convert(_native.evaluate(call, {}))
    return f"list[{type(result[0]).__name__}]" if isinstance(result, list) else type(result).__name__


def calls(entry: Entry, as_member: bool) -> dict[str, str]:
    """The result for each list of parameters, those that leave the rest for a second call last."""
    whole, leading = {}, {}
    # A member is called in the first way.
    for way, signature in zip(entry.ways[:1] if as_member else entry.ways, entry.signatures(), strict=False):
        parameters: list[str] = []
        for parameter, typed in zip(signature.parameters.values(), way, strict=True):
            if entry.is_curried and parameters and parameter.name != "columns":
                leading[", ".join(parameters)] = "Variant"
            kind = PARAMETER_TYPES.get(typed.kind, "Operand")
            is_many = parameter.kind is Parameter.VAR_POSITIONAL
            parameters.append(f"{parameter}: {kind}" + (f" | Iterable[{kind}]" if is_many else ""))
        if as_member:
            parameters[0] = "self"
        whole[", ".join(parameters)] = result_type(entry)
    return whole | {parameters: result for parameters, result in leading.items() if parameters not in whole}


def definitions(entry: Entry, as_member: bool) -> Iterator[str]:
    ways = calls(entry, as_member)
    for parameters, result in ways.items():
        if len(ways) > 1 or parameters == "self":
            yield "@overload" if len(ways) > 1 else "@property"
        yield f"def {entry.python_name}({parameters}) -> {result}:"
        doc = entry.doc.replace("\\", "\\\\")
        yield textwrap.indent(f'"""{doc}\n"""', "    ")


def stub(body: str) -> str:
    """The body, under those imports of the header that it uses."""

    def used(line: re.Match[str]) -> str:
        names = [name for name in line[2].split(", ") if re.search(rf"(-> |: |\| |\[|@){name}\b", body)]
        return f"{line[1]}{', '.join(names)}\n" if names else ""

    return re.sub(r"(from \S+ import )(.*)\n", used, HEADER) + "\n" + body + "\n"


def main() -> None:
    functions = "\n\n".join("\n".join(definitions(entry, False)) for entry in ENTRIES)
    members = "\n\n".join("\n".join(definitions(entry, True)) for entry in ENTRIES if entry.is_method)
    bodies = {
        "_builtins.pyi": functions,
        "_members.pyi": "class Members:\n" + textwrap.indent(f"__slots__ = ()\n\n{members}", "    "),
    }
    for name, body in bodies.items():
        path = Path(__file__).parents[1] / "upstar" / name
        if "--check" not in sys.argv:
            path.write_text(stub(body), encoding="utf-8")
        elif path.read_text(encoding="utf-8") != stub(body):
            sys.exit(f"{path} is out of date; run: maturin develop && python python/tools/stubs.py")


if __name__ == "__main__":
    main()
