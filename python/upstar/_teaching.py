"""Problem sets, and the marking of answers."""

from __future__ import annotations

import json
import operator
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _convert, _native, _variants
from ._games import Game, Operand, Position
from ._marks import Marks
from ._players import Player

if TYPE_CHECKING:
    from ._native import _ProblemSet

Kind: TypeAlias = Literal["value", "winner", "move", "compare", "best", "winning", "options", "build"]
Theory: TypeAlias = Literal["numbers", "nimbers", "switches", "all"]

_FOR_A_PLAYER = ("move", "best", "winning")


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
    slip: str | None = None
    """The name of the slip that gives this very answer."""

    @property
    def verdict(self) -> Literal["correct", "unsimplified", "wrong"]:
        """The verdict in one word."""
        return "correct" if self.simplest else "unsimplified" if self.correct else "wrong"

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
        player = self.player if self.kind in _FOR_A_PLAYER else None
        return mark(self.expression, answer, kind=self.kind, player=player)

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return self._html


@dataclass(frozen=True)
class _Documents:
    """The questions of a set, its key or both. They are written only when asked for."""

    saved: str
    questions: bool
    key: bool

    def get(self, extension: str) -> str | None:
        return _native.sheet(self.saved, self.questions, self.key, extension)


class Quiz(Sequence[Problem]):
    """A set of problems. It prints as the sheet that students get.

    If each student has a paper of their own, its items are the first student's.
    """

    seed: int
    """With the same arguments, it gives the same set."""
    papers: dict[str, list[Problem]]
    """Each student's problems, if it was made for a class."""

    def __init__(self, made: _ProblemSet) -> None:
        self._saved, found, places = made
        saved = json.loads(self._saved)
        problems = [
            Problem(**_fields(Problem, problem), solution=solution, _text=text, _html=html)
            for problem, (text, html), solution in found
        ]
        papers = [[problems[place] for place in paper] for paper in places]
        self.seed, self._problems = saved["seed"], papers[0]
        self.papers = {
            it["student"]: paper for it, paper in zip(saved["papers"], papers, strict=True) if "student" in it
        }
        self._questions = _Documents(self._saved, questions=True, key=False)
        self._key = _Documents(self._saved, questions=False, key=True)
        self._both = _Documents(self._saved, questions=True, key=True)

    @staticmethod
    def load(path: str | PathLike[str]) -> Quiz:
        """The set in a file that `save` or `upstar quiz --save` wrote."""
        return Quiz(_native.open_set(path))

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
        """Write a `.tex`, `.html`, `.md` or `.txt` file. The solutions follow, or go in the file `key`.

        A `.json` file holds the problems themselves, for `load`, `upstar mark --set` and Practice.
        """
        texts = []
        for name, documents in (
            [(path, self._both)] if key is None else [(path, self._questions), (key, self._key)]
        ):
            extension = Path(name).suffix.lower() or "."
            text = self._saved if extension == ".json" and name is path else documents.get(extension)
            if text is None:
                raise ValueError(
                    "each file needs a name that ends in .tex, .html, .md or .txt, or for the set .json"
                )
            texts.append((name, text))
        _native.write(texts)

    def mark(self, *answers: str | PathLike[str]) -> Marks:
        """Mark a class's answers, which are in CSV or `.xlsx` files, as `upstar mark --set` does."""
        return Marks(_native.mark_class(self._saved, answers))

    def __repr__(self) -> str:
        return str(self._questions.get(".txt")).rstrip()

    def _repr_html_(self) -> str:
        return str(self._questions.get(""))


def quiz(
    *topics: str | Game | Position | Callable[..., object],
    count: int | None = None,
    level: int = 2,
    seed: int | None = None,
    kind: Kind | None = None,
    within: Theory | Sequence[Theory] = (),
    title: str | None = None,
    students: str | PathLike[str] | Sequence[str] | None = None,
) -> Quiz:
    """A set of problems, as `upstar quiz` makes it.

    A topic is "numbers", "mex", "forms", "sums", a ruleset, or a position that is to be one problem.
    `students` is a list of names or the file of a class list, and each then gets a paper of their own.

    >>> problem = quiz(Hackenbush, count=3, seed=1)[0]
    >>> problem.mark(problem.answer).correct
    True
    """
    seed = random.SystemRandom().randrange(10**6) if seed is None else seed
    if not all(0 <= number < 2**64 for number in (count or 0, level, seed)):
        raise ValueError("count, level and seed must be natural numbers of at most 64 bits")
    names = [str(it) if isinstance(it, Game | Position) else _variants.expression(it) for it in topics]
    request = {"topics": names, "count": count, "level": level, "seed": seed, "title": title}
    theories = within.split(",") if isinstance(within, str) else within
    return Quiz(_native.quiz(json.dumps(request, default=operator.index), kind, theories, students))


def mark(
    game: str | Operand, answer: object, *, kind: Kind = "value", player: Player | str | None = None
) -> Verdict:
    """Whether `answer` is the value of `game`, and why. An answer that cannot be read raises an error.

    Another `kind` asks what `upstar mark --kind` does, such as who wins, or a winning move for `player`
    (by default Left).

    >>> verdict = mark("{1/4|1}", "5/8")
    >>> verdict.correct, verdict.value
    (False, '1/2')
    """
    if player is not None and kind not in _FOR_A_PLAYER:
        raise TypeError('player says who is to move, so it needs kind="move", "best" or "winning"')
    exercise = game if isinstance(game, str) else _convert.operand(game)
    if exercise is None:
        raise TypeError(f"expected an expression, a game or a number, not {type(game).__name__}")
    given = str(answer).lower() if isinstance(answer, bool) else str(answer)
    verdict, (text, html) = _native.mark(
        exercise, given, kind, Player("left" if player is None else player).value
    )
    return Verdict(**_fields(Verdict, verdict), _text=text, _html=html)
