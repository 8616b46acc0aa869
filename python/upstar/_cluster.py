"""Evaluating a sweep's chunks on a Dask cluster.

Dask runs again whatever a lost worker held, and a chunk gives the same rows wherever it runs. Values are
never freed, so a worker that Dask pauses for its memory would never go on. Each stops short of that, and is
replaced.
"""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple

from distributed import Client, KilledWorker, get_worker

from . import _native
from ._errors import LimitError
from ._families import Boards, Listed
from ._limits import limits

# Chunks are grouped into about this many tasks, of which a bounded number are under way.
_TASKS = 1024
_LARGEST_TASK = 16
_TASKS_PER_THREAD = 4
# The engine's share of the memory at which Dask pauses. After a failure it takes up to a quarter more.
_SHARE = 0.75
# How long the caller waits for results between two looks at its limits.
_MOMENT = 0.05
# How long a finished sweep waits for the workers that are still restarting.
_GRACE = 15
# How long a sweep with no worker waits for one, after a restart has failed.
_RETURN = 120

# Whether this process, as a worker, has finished a chunk.
_has_finished = False


class _Full(NamedTuple):
    """A worker that ran out of memory."""

    identity: str
    address: str
    nanny: str | None
    has_finished: bool
    message: str


class _Reply(NamedTuple):
    batches: list[str]
    full: _Full | None = None


def _work(task: Callable[[], Iterator[str]], seconds: float | None) -> _Reply:
    """Runs on a worker, and gives as many batches as its memory allows."""
    global _has_finished
    worker = get_worker()
    manager = worker.memory_manager
    memory = int(_SHARE * (manager.memory_pause_fraction or 1) * (manager.memory_limit or 0)) or None
    batches = []
    try:
        # Dask decides how many threads a worker uses. It cannot stop a task, so each has the deadline.
        with limits(timeout=seconds, memory=memory, threads=1):
            for batch in task():
                batches.append(batch)
                _has_finished = True
    except LimitError as error:
        if not error._is_memory:
            raise
        nanny = str(worker.nanny) if worker.nanny else None
        return _Reply(batches, _Full(worker.id, worker.address, nanny, _has_finished, str(error)))
    return _Reply(batches)


class _Replacements:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.workers: set[str] = set()
        self.nannies: set[str] = set()
        # Restarting takes seconds, in which results still arrive and limits still hold.
        self.background = ThreadPoolExecutor()
        self.under_way: set[Future[object]] = set()

    def replace(self, full: _Full) -> None:
        if full.identity in self.workers:
            return
        if full.nanny is None:
            raise LimitError(f"on a Dask worker {full.message}, and it has no nanny to restart it")
        if full.nanny in self.nannies and not full.has_finished:
            raise LimitError(f"on a fresh Dask worker {full.message}; the workers need more memory")
        self.workers.add(full.identity)
        self.nannies.add(full.nanny)
        self.under_way.add(self.background.submit(self._restart, full.address))

    def _restart(self, address: str) -> None:
        try:
            self.client.restart_workers([address])
        except (asyncio.TimeoutError, OSError, KeyError):
            # Dask waits until there are as many workers as before, and fails on one that has already left.
            # The others may all be restarting just now.
            try:
                self.client.wait_for_workers(1, timeout=_RETURN)
            except asyncio.TimeoutError as error:
                raise LimitError("no Dask worker is left, and none has come back from a restart") from error

    def settle(self) -> None:
        deadline = time.monotonic() + _GRACE
        while wait(self.under_way, _MOMENT).not_done and time.monotonic() < deadline:
            _native.checkpoint()

    def check(self) -> None:
        ended, self.under_way = wait(self.under_way, timeout=0)
        for restart in ended:
            restart.result()


def _submit(client: Client, task: Callable[[], Iterator[str]]) -> tuple[Future[_Reply], object]:
    """Starts a task, and gives its reply and Dask's handle on it.

    Dask's own executor fails if a worker is lost between finishing a task and sending its result.
    """
    left = _native.Limits.time_left()
    handle = client.submit(_work, task, None if left is None else left + _MOMENT, pure=False)
    loop: Any = client.loop
    return asyncio.run_coroutine_threadsafe(
        client.gather(handle, asynchronous=True), loop.asyncio_loop
    ), handle


def distribute(
    family: Boards | Listed, chunks: Sequence[int], client: Client, take: Callable[[str], None]
) -> None:
    """Hand the batch of each chunk to `take`, in any order."""
    size = min(len(chunks) // _TASKS + 1, _LARGEST_TASK)
    tasks = deque(chunks[start : start + size] for start in range(0, len(chunks), size))
    replacements = _Replacements(client)
    # Each task's handle and chunks, and how many workers had been replaced and were gone when it was sent.
    running: dict[Future[_Reply], tuple[object, Sequence[int], int]] = {}
    counted = window = 0.0
    try:
        while tasks or running:
            _native.checkpoint()
            # A cluster on a batch queue grows as its jobs start.
            if time.monotonic() - counted > 5:
                counted, window = time.monotonic(), _TASKS_PER_THREAD * (2 + sum(client.nthreads().values()))
            while tasks and len(running) < window:
                task = tasks.popleft()
                future, handle = _submit(client, family.task(task))
                running[future] = handle, task, len(replacements.workers) - len(replacements.under_way)
            for future in wait(running, _MOMENT, FIRST_COMPLETED).done:
                _, task, replaced = running.pop(future)
                try:
                    reply = future.result()
                except KilledWorker:
                    # Dask blames a task for the end of every worker that held it, those that we restart too.
                    if replaced == len(replacements.workers):
                        raise
                    reply = _Reply([])
                except LimitError:
                    # If the time has run out, the message is to give the caller's limit.
                    _native.checkpoint()
                    raise
                for batch in reply.batches:
                    take(batch)
                if reply.full:
                    replacements.replace(reply.full)
                if undone := task[len(reply.batches) :]:
                    tasks.appendleft(undone)
            replacements.check()
        replacements.settle()
    finally:
        client.cancel([handle for handle, _, _ in running.values()])
        replacements.background.shutdown(wait=False, cancel_futures=True)
