"""Sweeps on a real cluster whose workers have little memory."""

import os
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
import upstar
from distributed import Client, LocalCluster

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}


@pytest.fixture
def client() -> Iterator[Client]:
    small = LocalCluster(n_workers=2, threads_per_worker=1, memory_limit="300MB", **LOCAL)
    with small as cluster, Client(cluster) as client:
        yield client


def on_workers(job: str) -> upstar.Ruleset:
    """A ruleset whose positions are all worth 0, and each of which has a worker evaluate `job` of `n`."""
    parent = os.getpid()

    def options(n: int) -> list[int]:
        if os.getpid() != parent:
            upstar.evaluate(job, {"n": n})
        return []

    return upstar.ruleset(options, impartial=True)


def test_a_full_worker_is_replaced(tmp_path: Path, client: Client) -> None:
    # Each position leaves 12 MB of values behind, so that all of them are more than both workers hold.
    greedy = on_workers("[0 for k from 1 to 100 where IsNimber({2^1000000 + 100 * n + k | 0})]")
    before = set(client.run(os.getpid).values())
    with upstar.limits(timeout=600):
        report = upstar.sweep(greedy, range(40), out=tmp_path / "out", client=client)
    assert (report.complete, report.positions) == (True, 40)
    assert set(client.run(os.getpid).values()) != before


@pytest.mark.parametrize("is_the_full_one", [False, True])
def test_a_sweep_goes_on_when_a_worker_leaves_during_a_restart(
    tmp_path: Path, client: Client, monkeypatch: pytest.MonkeyPatch, is_the_full_one: bool
) -> None:
    restart, failures, first = client.restart_workers, [], threading.Lock()

    def restart_while_one_leaves(addresses: list[str]) -> object:
        if not first.acquire(blocking=False):
            return restart(addresses)
        nannies = client.cluster.workers.values()
        (leaving,) = [it for it in nannies if (it.worker_address in addresses) == is_the_full_one]
        departure = threading.Timer(0 if is_the_full_one else 0.1, client.cluster.sync, [leaving.close])
        departure.start()
        if is_the_full_one:
            departure.join()
        try:
            return restart(addresses, timeout=5)
        except Exception as error:
            failures.append(error)
            raise

    monkeypatch.setattr(client, "restart_workers", restart_while_one_leaves)
    greedy = on_workers("[0 for k from 1 to 100 where IsNimber({2^1000000 + 100 * n + k | 0})]")
    with upstar.limits(timeout=600):
        report = upstar.sweep(greedy, range(40), out=tmp_path / "out", client=client)
    assert (report.complete, report.positions, len(failures)) == (True, 40, 1)


def test_a_chunk_too_large_for_any_worker_is_an_error(tmp_path: Path, client: Client) -> None:
    bottomless = on_workers("[0 for k from 1 to 10^15 where IsNimber({2^1000000 + k | 0})]")
    with pytest.raises(upstar.LimitError, match="fresh Dask worker the memory"), upstar.limits(timeout=600):
        upstar.sweep(bottomless, [0], out=tmp_path / "out", client=client)


def test_a_timeout_stops_the_sweep_and_frees_the_workers(tmp_path: Path, client: Client) -> None:
    # The counters stay small, since every number that is made takes memory.
    endless = on_workers("[0 for a in 1..999 for b in 1..999 for c in 1..999 for d in 1..999 where false]")
    with pytest.raises(upstar.LimitError, match="time limit of 1 s"), upstar.limits(timeout=1):
        upstar.sweep(endless, range(4), out=tmp_path / "out", client=client)
    assert upstar.sweep(on_workers("0"), range(4), out=tmp_path / "next", client=client).complete
