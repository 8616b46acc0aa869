"""Tables of results, for spotting patterns."""

from __future__ import annotations

import html
import inspect
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Rational
from typing import TYPE_CHECKING, Any, TypeVar

from . import _convert, _native
from ._games import SHOWN, Position, _Value
from ._pictures import Picture

if TYPE_CHECKING:
    import pandas

_Cell = TypeVar("_Cell")


@dataclass(frozen=True, repr=False)
class Table:
    """Results by row and column. It prints as aligned text, and in a notebook its values are typeset."""

    rows: list[Any]
    columns: list[Any] | None
    cells: list[list[Any]]
    """One list for each row."""
    names: tuple[str, str, str] = field(default=("value", "row", "column"), compare=False)
    """What the cells, the rows and the columns are called."""

    def to_pandas(self) -> pandas.DataFrame:
        """A `DataFrame` of the same objects, so values stay exact. For numbers, `.astype(float)` follows."""
        import pandas

        index = pandas.Index(_labels(self.rows), name=self.names[1], tupleize_cols=False)
        if self.columns is None:
            return pandas.DataFrame(self.cells, index, ["value"])
        across = pandas.Index(_labels(self.columns), name=self.names[2], tupleize_cols=False)
        return pandas.DataFrame(self.cells, index, across)

    def to_latex(self) -> str:
        """A `tabular` that needs no package, as `upstar table --format latex` writes it."""
        return _native.tabular(self._lines(_exact))

    def plot(
        self, title: str | None = None, *, rows: str | None = None, columns: str | None = None
    ) -> Picture:
        """A curve for each column, or shaded squares if there are more than eight.

        The cells must be numbers, or `None` for a gap. The arguments replace the table's `names`.
        """
        if columns is not None and self.columns is None:
            raise TypeError("this table has only rows, so there are no columns to name")
        title = self.names[0] if title is None else title
        down = rows or self.names[1], [_plotted(row) for row in self.rows]
        across: tuple[str | None, list[_native._Argument]] = (
            (None, [title])
            if self.columns is None
            else (columns or self.names[2], [_plotted(column) for column in self.columns])
        )
        cells = [None if cell is None else _plotted(cell) for row in self.cells for cell in row]
        return Picture(_native.plot(title, down, across, cells))

    def _lines(self, write: Callable[[object], _Cell]) -> list[list[_Cell]]:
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


def _labels(headings: list[Any]) -> list[Any]:
    """pandas hashes the labels of an index, so a position is there by its key."""
    return [it.key if isinstance(it, Position) else it for it in headings]


def _plain(cell: object) -> str:
    if not isinstance(cell, _Value):
        return str(cell)
    fits, text = cell._handle.format("text", SHOWN)
    return text if fits else f"{text}..."


def _exact(cell: object) -> _native._Argument:
    """A value or a rational number as the calculator's, and anything else as its text."""
    is_exact = isinstance(cell, _Value | Rational) and not isinstance(cell, bool)
    return _convert.argument(cell) if is_exact else str(cell)


def _plotted(cell: object) -> _native._Argument:
    return _exact(Fraction(str(cell)) if _convert.is_floating(cell) and math.isfinite(cell) else cell)


def _names(function: Callable[..., object], count: int) -> tuple[str, str, str]:
    """Those of the function and of its first parameters, if it has them."""
    try:
        parameters = inspect.signature(function).parameters.values()
        names = [it.name for it in parameters if it.kind <= it.POSITIONAL_OR_KEYWORD]
    except (TypeError, ValueError):
        names = []
    row, column, *_ = (*names[:count], "column") if len(names) >= count else ("row", "column")
    title = getattr(function, "__name__", "<lambda>")
    return "value" if title == "<lambda>" else title, row, column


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
    return Table(rows, across, cells, _names(function, 1 if across is None else 2))
