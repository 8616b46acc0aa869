"""Moves, explanations and thermographs, as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

import upstar

from . import _convert, _native


@dataclass(frozen=True)
class Move:
    """A legal move."""

    name: str
    """What it is called, such as `place a1-a2`."""
    position: upstar.Position = field(hash=False)
    """The whole game after it."""
    wins: bool
    """Whether the mover then wins."""
    dominated: bool | None = None
    """Whether another move is strictly better for the mover. `winning_move` does not find out."""
    draws: bool = field(default=False, repr=False)
    """Whether best play is then endless."""

    @property
    def result(self) -> str:
        """What the mover then gets: "win", "draw" or "loss"."""
        return "win" if self.wins else "draw" if self.draws else "loss"

    @property
    def value(self) -> upstar.Game:
        """The value of the whole game after it, in normal play."""
        return self.position.value

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Step:
    """One step of a worked solution."""

    rule: str
    """The name of the rule that it uses."""
    text: str
    depth: int
    """How many games were opened to reach it."""


@dataclass(frozen=True, repr=False)
class Explanation:
    """A worked solution. It prints as `upstar explain` does, and as rich text in a notebook."""

    value: upstar.Game
    """In misère play it is the `Outcome` instead."""
    steps: list[Step]
    _text: str
    _html: str

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return self._html


class Corner(NamedTuple):
    """A point at which a wall starts or bends."""

    value: Fraction
    temperature: Fraction


@dataclass(frozen=True)
class Thermograph:
    """The stops of a game at every temperature from -1, or from 0 if it is loopy.

    Two are equal when their walls are.
    """

    game: upstar.Game = field(compare=False)
    left: tuple[Corner, ...] = field(init=False)
    """The corners of Left's wall, from the bottom. Above the last, the wall is the mast."""
    right: tuple[Corner, ...] = field(init=False)
    """Those of Right's wall."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", upstar.LoopyGame(self.game))
        for side, wall in zip(("left", "right"), _native.corners(self.game._handle), strict=True):
            object.__setattr__(self, side, tuple(Corner(*map(_convert.fraction, corner)) for corner in wall))

    @property
    def mean(self) -> Fraction:
        """Where the mast stands."""
        return self.game.mean

    @property
    def temperature(self) -> Fraction:
        """Where the walls meet."""
        return self.game.temperature

    def svg(self) -> str:
        """Its picture."""
        return _native.picture(self.game._handle, True)

    def _repr_svg_(self) -> str:
        return self.svg()
