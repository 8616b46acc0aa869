"""Tables of results, for spotting patterns."""

from __future__ import annotations

import html
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ._games import SHOWN, Position, _Value


@dataclass(frozen=True, repr=False)
class Table:
    """Results by row and column. It prints as aligned text, and in a notebook its values are typeset."""

    rows: list[Any]
    columns: list[Any] | None
    cells: list[list[Any]]
    """One list for each row."""

    def _lines(self, write: Callable[[object], str]) -> list[list[str]]:
        heading = ["", *(["value"] if self.columns is None else self.columns)]
        body = [[row, *cells] for row, cells in zip(self.rows, self.cells, strict=True)]
        return [[write(cell) for cell in line] for line in [heading, *body]]

    def __repr__(self) -> str:
        lines = self._lines(_plain)
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        heading, *body = self._lines(_typeset)
        lines = ["".join(f"<th>{cell}</th>" for cell in heading)]
        lines += [f"<th>{row}</th>" + "".join(f"<td>{cell}</td>" for cell in cells) for row, *cells in body]
        return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _plain(cell: object) -> str:
    if not isinstance(cell, _Value):
        return str(cell)
    fits, text = cell._handle.format("text", SHOWN)
    return text if fits else f"{text}..."


def _typeset(cell: object) -> str:
    latex = cell._repr_latex_() if isinstance(cell, _Value) else None
    return (
        html.escape(latex)
        if latex
        else f'<span class="tex2jax_ignore mathjax_ignore">{html.escape(_plain(cell))}</span>'
    )


def table(
    function: Callable[..., object], rows: Iterable[Any], columns: Iterable[Any] | None = None
) -> Table:
    """Tabulate `function(row)`, or `function(row, column)`. A position is shown as its value.

    >>> import upstar
    >>> upstar.table(upstar.Cutcake, range(1, 3), range(1, 5))
       1   2  3  4
    1  0   1  2  3
    2  -1  0  0  1
    """

    def cell(*arguments: object) -> object:
        result = function(*arguments)
        return result.value if isinstance(result, Position) else result

    rows, across = list(rows), None if columns is None else list(columns)
    cells = [[cell(row)] if across is None else [cell(row, column) for column in across] for row in rows]
    return Table(rows, across, cells)
