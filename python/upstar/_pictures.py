"""Pictures, for a notebook or a file."""

from __future__ import annotations

import os
from collections.abc import Iterable

from . import _convert, _native
from ._answers import Thermograph
from ._games import Operand


class Picture:
    """What `draw` and the `plot` methods give. A notebook shows it."""

    __slots__ = ("_picture",)

    def __init__(self, picture: _native.Picture) -> None:
        self._picture = picture

    def svg(self) -> str:
        """An SVG document."""
        return self._picture.svg()

    def tikz(self) -> str:
        """A `tikzpicture`, which needs only the `tikz` package."""
        return self._picture.tikz()

    def save(self, path: str | os.PathLike[str], scale: float | None = None) -> None:
        """Write a .svg, .png, .tex (a document) or .tikz file. `scale` enlarges a PNG, by default twice."""
        self._picture.save(path, scale)

    def _repr_svg_(self) -> str:
        return self.svg()


def _subject(thing: object) -> _native._Argument:
    if isinstance(thing, Thermograph):
        return _native.call("Thermograph", [thing.game._handle])
    if isinstance(thing, str):
        return _native.evaluate(thing, {})
    return [_subject(item) for item in thing] if _convert.is_list(thing) else _convert.argument(thing)


def draw(thing: str | Operand | Thermograph | Iterable[str | Operand | Thermograph]) -> Picture:
    """The picture that `upstar draw` makes of an expression, a game, a thermograph or a list of these.

    Up to eight thermographs share one pair of axes.

    >>> picture = draw([Game("{3|1}").thermograph, Game("{3|2||-1}").thermograph])
    >>> picture.svg().startswith("<svg")
    True
    """
    return Picture(_native.draw(_subject(thing)))
