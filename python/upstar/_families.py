"""The two kinds of sweep, each cut into numbered chunks that can be evaluated anywhere."""

from __future__ import annotations

import ast
import hashlib
import inspect
import json
import textwrap
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import upstar

from . import _native
from ._errors import InvalidError
from ._games import Position
from ._rulesets import Ruleset, _flattened, _text

# A list is cut into about this many chunks. Stored files depend on these three numbers.
_CHUNKS = 1024
_LARGEST_CHUNK = 1024
_SAMPLES = 64


class Boards(NamedTuple):
    """The connected positions of a built-in ruleset within a box."""

    ruleset: str
    rows: int | None
    columns: int
    least: str | None

    def description(self) -> str:
        return _planned(self).description()

    def run(self, chunks: list[int], store: _native.Store, advance: Callable[[], None] | None) -> None:
        _planned(self).run(chunks, store, advance)

    def task(self, chunks: Sequence[int]) -> Callable[[], list[str]]:
        return partial(_evaluate_boards, self, chunks)


@lru_cache(maxsize=2)
def _planned(boards: Boards) -> _native.Family:
    return _native.Family(*boards)


def _evaluate_boards(boards: Boards, chunks: Sequence[int]) -> list[str]:
    # Dask decides how many threads a worker uses.
    with upstar.limits(threads=1):
        return [_planned(boards).evaluate(chunk) for chunk in chunks]


class Listed:
    """The user's own positions, in any ruleset."""

    def __init__(
        self, ruleset: str | Callable[..., Any], positions: Iterable[Hashable], least: str | None
    ) -> None:
        self.ruleset: Any = getattr(upstar, ruleset, None) if isinstance(ruleset, str) else ruleset
        if not isinstance(self.ruleset, Ruleset) and getattr(self.ruleset, "__module__", None) != "upstar":
            raise TypeError(f"{ruleset!r} is not a ruleset; put @upstar.ruleset on a function of your own")
        self.least = least
        # A set's order changes from one process to the next.
        ordered = sorted(positions, key=_text) if isinstance(positions, set | frozenset) else positions
        self.positions = list(dict.fromkeys(ordered))
        self.size = min(len(self.positions) // _CHUNKS + 1, _LARGEST_CHUNK)

    def description(self) -> str:
        family = (
            f"{len(self.positions)} given positions, which with the rules have the digest {self._digest()}"
        )
        name, chunks = self.ruleset.__name__, -(-len(self.positions) // self.size)
        return json.dumps(
            {"ruleset": name, "family": family, "min_temperature": self.least, "chunks": chunks}
        )

    def _digest(self) -> str:
        """Changes with the positions, with the function's code, and with its options from some of them."""
        texts = [_text(position) for position in self.positions]
        if len(set(texts)) < len(texts) or any(" at 0x" in text for text in texts):
            raise InvalidError(
                "a sweep stores each position's repr, which must tell it from the others in any run"
            )
        if isinstance(self.ruleset, Ruleset):
            texts.append(_code(self.ruleset._function))
            for position in _flattened(self.positions[:: len(self.positions) // _SAMPLES + 1]):
                texts.extend(repr(sorted(map(_text, side))) for side in self.ruleset._sides(position))
        return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]

    def run(self, chunks: list[int], store: _native.Store, advance: Callable[[], None] | None) -> None:
        for chunk in chunks:
            store.add(self.task([chunk])()[0])
            if advance:
                advance()

    def task(self, chunks: Sequence[int]) -> Callable[[], list[str]]:
        work = {chunk: self.positions[chunk * self.size : (chunk + 1) * self.size] for chunk in chunks}
        return partial(_evaluate_listed, self.ruleset, work, self.least)


def _code(function: Callable[..., object]) -> str:
    """Its source without comments or layout, if that can be found."""
    try:
        return ast.unparse(ast.parse(textwrap.dedent(inspect.getsource(function))))
    except (OSError, TypeError, SyntaxError):
        return ""


def _evaluate_listed(
    ruleset: Callable[..., Position], work: dict[int, list[Hashable]], least: str | None
) -> list[str]:
    def row(position: Hashable) -> tuple[str, _native.Handle]:
        # A built-in ruleset takes its sizes apart, as in Cutcake(3, 8).
        arguments = (
            position if isinstance(position, tuple) and not isinstance(ruleset, Ruleset) else [position]
        )
        game = ruleset(*arguments)
        return str(game), game._handle.game()

    return [_native.batch(chunk, [row(it) for it in positions], least) for chunk, positions in work.items()]
