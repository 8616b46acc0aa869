"""Sweeps: many positions, evaluated into a SQLite file, here or on a Dask cluster."""

from __future__ import annotations

import json
import operator
import os
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from . import _convert, _families, _graphs, _native, _variants
from ._errors import InvalidError
from ._games import Game
from ._players import Outcome

if TYPE_CHECKING:
    from distributed import Client

Path: TypeAlias = str | os.PathLike[str]


class SweepRow(NamedTuple):
    """One position of a sweep."""

    position: str
    value: Game | None
    """None if its text was too long to store."""
    temperature: Fraction
    outcome: Outcome


@dataclass(frozen=True)
class SweepReport:
    """A summary of a sweep file."""

    ruleset: str
    complete: bool
    """Whether the file holds the whole sweep, and not a shard or an unfinished run."""
    evaluated: int
    """How many positions were evaluated."""
    positions: int
    """How many of them were hot enough to be stored."""
    outcomes: dict[Outcome, int]
    """How many stored positions have each outcome."""
    hottest: list[SweepRow]


def _row(position: str, value: str, temperature: str, outcome: str, size: int | None) -> SweepRow:
    return SweepRow(
        position, None if value.endswith("...") else Game(value), Fraction(temperature), Outcome(outcome)
    )


def sweep_report(path: Path, top: int = 10) -> SweepReport:
    """Read a sweep file's counts, and its `top` hottest positions."""
    found = json.loads(_native.report(path, top))
    hottest = [_row(**row) for row in found["hottest"]]
    outcomes = {outcome: found["outcomes"][outcome.value] for outcome in Outcome}
    return SweepReport(
        found["ruleset"], found["complete"], found["evaluated"], found["positions"], outcomes, hottest
    )


def merge_sweeps(shards: Iterable[Path], out: Path) -> SweepReport:
    """Add the shards of one sweep to the file `out`."""
    if not _convert.is_list(shards):
        raise TypeError("the shards go in a list, even if there is only one")
    _native.merge(list(shards), out)
    return sweep_report(out)


def sweep(
    ruleset: str | Callable[..., object],
    positions: Iterable[Hashable] | None = None,
    *,
    out: Path,
    rows: int | None = None,
    cols: int | None = None,
    size: int | None = None,
    graphs: Path | Iterable[_graphs.Graph] | None = None,
    min_temperature: int | Fraction | float | str | None = None,
    shard: str | None = None,
    client: Client | None = None,
    progress: bool = False,
) -> SweepReport:
    """Evaluate many positions into the SQLite file `out`, carrying on from whatever it already holds.

    With `rows` and `cols`, or a `size`, this is `upstar sweep`: every connected position of a built-in
    ruleset, up to symmetry. `graphs` is a file in graph6, or a list of such codes, of edge lists or of
    networkx graphs. With `positions`, it is each of those in a ruleset, your own or built in.

    Only positions at least as hot as `min_temperature` are stored. `shard="2/8"` does one share of eight.
    With a Dask `client`, its workers evaluate and this process alone writes the file.
    `progress` shows the share done and the time left on standard error.
    """
    least = None if min_temperature is None else str(Fraction(str(min_temperature)))
    family: _families.Boards | _families.Listed
    extents = [positions, cols, size, graphs]
    if sum(it is not None for it in extents) != 1 or (rows is not None and cols is None):
        raise TypeError(
            "give either positions, or for a built-in ruleset its rows and cols, a size or graphs"
        )
    if positions is not None:
        if not _convert.is_list(positions):
            raise TypeError(f"the positions go in a list, not a {type(positions).__name__}")
        family = _families.Listed(ruleset, positions, least)
    elif graphs is not None:
        family = _families.Boards(_variants.expression(ruleset), _graphs.lines(graphs), least)
    elif any(it is not None and operator.index(it) < 0 for it in (rows, cols, size)):
        raise InvalidError("rows, cols and size cannot be negative")
    else:
        extent = (size or 0) if cols is None else (rows, cols)
        family = _families.Boards(_variants.expression(ruleset), extent, least)
    if isinstance(family, _families.Boards):
        _native.check_sweep_file(
            out, family.ruleset, graphs if isinstance(graphs, str | os.PathLike) else None
        )
    store = _native.Store(out, *family.description())
    try:
        chunks = store.pending(shard)
        advance = _Pace(len(chunks)).advance if progress else None
        if client is not None:
            # Dask is optional, and slow to import.
            from ._cluster import distribute

            distribute(family, chunks, client, partial(_families.record, store, advance))
        else:
            family.run(chunks, store, advance)
        store.commit()
    finally:
        store.close()
    return sweep_report(out)


class _Pace:
    def __init__(self, chunks: int) -> None:
        self.chunks = chunks
        self.done = 0
        self.started = self.shown = time.monotonic()

    def advance(self) -> None:
        self.done += 1
        now, ended = time.monotonic(), self.done == self.chunks
        if ended or now - self.shown > 1:
            self.shown = now
            left = (now - self.started) * (self.chunks - self.done) / self.done
            line = f"{self.done / self.chunks:.1%} done, about {left:.0f} s left"
            print(f"\r{line:40}", end="\n" if ended else "", file=sys.stderr, flush=True)
