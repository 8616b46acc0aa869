"""Problem sets, and the marking of answers."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _convert, _native, _variants
from ._games import Operand
from ._players import Player

if TYPE_CHECKING:
    from ._native import _ProblemSet

Kind: TypeAlias = Literal["value", "winner", "move", "compare"]


def _fields(cls: type[Verdict | Problem], answer: str) -> dict[str, Any]:
    """Those fields of an answer in JSON that a class keeps."""
    found = json.loads(answer)
    return {it.name: found[it.name] for it in fields(cls) if it.name in found}


@dataclass(frozen=True, repr=False)
class Verdict:
    """What `mark` says of an answer. It is true if the answer is correct."""

    correct: bool
    simplest: bool
    """Whether it is correct, and cannot be simplified."""
    value: str
    """What the expression comes to."""
    reason: str
    _text: str
    _html: str

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return self._html


@dataclass(frozen=True, repr=False)
class Problem:
    """A problem. It prints as its question with its pictures, and gives nothing away."""

    topic: str
    kind: Kind
    level: int
    question: str
    expression: str
    """Its game, or `Compare(G, H)`."""
    answer: str
    hint: str
    solution: str
    _text: str
    _html: str
    player: str | None = None
    """Who is to find a move."""

    def mark(self, answer: object) -> Verdict:
        """The verdict on an answer to it."""
        player = self.player if self.kind == "move" else None
        return mark(self.expression, answer, kind=self.kind, player=player)

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return self._html


class Quiz(Sequence[Problem]):
    """A set of problems. It prints as the sheet that students get."""

    seed: int
    """With the same arguments, it gives the same set."""

    def __init__(self, seed: int, made: _ProblemSet) -> None:
        problems, (self._questions, self._key, self._both) = made
        self.seed = seed
        self._problems = [
            Problem(**_fields(Problem, problem), solution=solution, _text=text, _html=html)
            for problem, (text, html), solution in problems
        ]

    @overload
    def __getitem__(self, index: int) -> Problem: ...
    @overload
    def __getitem__(self, index: slice) -> list[Problem]: ...
    def __getitem__(self, index: int | slice) -> Problem | list[Problem]:
        return self._problems[index]

    def __len__(self) -> int:
        return len(self._problems)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Quiz) and self._problems == other._problems

    def save(self, path: str | PathLike[str], key: str | PathLike[str] | None = None) -> None:
        """Write a `.tex`, `.html`, `.md` or `.txt` file. The solutions follow, or go in the file `key`."""
        parts = [(path, self._both)] if key is None else [(path, self._questions), (key, self._key)]
        texts = [(name, documents.get(Path(name).suffix.lower() or ".", "")) for name, documents in parts]
        if not all(text for _, text in texts):
            raise ValueError("each file needs a name of its own that ends in .tex, .html, .md or .txt")
        _native.write(texts)

    def __repr__(self) -> str:
        return str(self._questions[".txt"]).rstrip()

    def _repr_html_(self) -> str:
        return str(self._questions[""])


def quiz(
    *topics: str | Callable[..., object],
    count: int = 10,
    level: int = 2,
    seed: int | None = None,
    kind: Kind | None = None,
) -> Quiz:
    """A set of problems, as `upstar quiz` makes it. A topic is "numbers", "forms", "sums" or a ruleset.

    >>> problem = quiz(Hackenbush, count=3, seed=1)[0]
    >>> problem.mark(problem.answer).correct
    True
    """
    seed = random.SystemRandom().randrange(10**6) if seed is None else seed
    if min(count, level, seed) < 0 or max(count, level, seed) >= 2**64:
        raise ValueError("count, level and seed must be natural numbers of at most 64 bits")
    return Quiz(
        seed, _native.quiz([_variants.expression(topic) for topic in topics], count, level, seed, kind)
    )


def mark(
    game: str | Operand, answer: object, *, kind: Kind = "value", player: Player | str | None = None
) -> Verdict:
    """Whether `answer` is the value of `game`, and why. An answer that cannot be read raises an error.

    With another `kind` it is who wins, a winning move for `player` (by default Left), or the result of
    `Compare(G, H)`.

    >>> verdict = mark("{1/4|1}", "5/8")
    >>> verdict.correct, verdict.value
    (False, '1/2')
    """
    if player is not None and kind != "move":
        raise TypeError('player says who is to move, so it needs kind="move"')
    exercise = game if isinstance(game, str) else _convert.operand(game)
    if exercise is None:
        raise TypeError(f"expected an expression, a game or a number, not {type(game).__name__}")
    given = str(answer).lower() if isinstance(answer, bool) else str(answer)
    verdict, (text, html) = _native.mark(
        exercise, given, kind, Player("left" if player is None else player).value
    )
    return Verdict(**_fields(Verdict, verdict), _text=text, _html=html)
