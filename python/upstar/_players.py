"""The two players, and who wins."""

from __future__ import annotations

from enum import Enum
from typing import Literal, TypeAlias

Play: TypeAlias = Literal["normal", "misere"]


def play(misere: bool) -> Play:
    """The name of the convention that a method's keywords ask for."""
    return "misere" if misere else "normal"


class Player(Enum):
    """Left or Right. Left is positive. `Player("left")` reads a name in any letter case."""

    LEFT = "Left"
    RIGHT = "Right"

    @classmethod
    def _missing_(cls, value: object) -> Player | None:
        return cls.__members__.get(str(value).upper())

    @property
    def opponent(self) -> Player:
        """The other player."""
        return Player.RIGHT if self is Player.LEFT else Player.LEFT

    def __str__(self) -> str:
        return self.value


class Outcome(str, Enum):
    """Who wins with best play. Each is also its letter, so `outcome == "N"` works."""

    LEFT = "L"
    """Left wins, whoever starts."""
    RIGHT = "R"
    """Right wins, whoever starts."""
    NEXT = "N"
    """Whoever starts wins."""
    PREVIOUS = "P"
    """Whoever starts loses."""

    def __str__(self) -> str:
        return self.value


class LoopyOutcome(str, Enum):
    """An outcome in which some start leads to a draw. Each is also its name in the calculator."""

    DRAW = "D"
    """It is a draw, whoever starts."""
    N_HAT = "NHat"
    """Left wins by starting, and it is a draw if Right starts."""
    N_CHECK = "NCheck"
    """Right wins by starting, and it is a draw if Left starts."""
    P_HAT = "PHat"
    """Left wins if Right starts, and it is a draw if Left starts."""
    P_CHECK = "PCheck"
    """Right wins if Left starts, and it is a draw if Right starts."""

    def __str__(self) -> str:
        return self.value
