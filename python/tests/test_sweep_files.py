"""Sweep files that are locked, cannot grow, or were written by another version."""

import sqlite3
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pytest
import upstar
from digested import halves

BOX = ["sweep", "Domineering", "--rows=4", "--cols=4"]
FAMILY = "10 given positions, which with the rules have the digest "
# What upstar 0.1.0 stored for `halves` under Python 3.10, and under 3.11 to 3.13.
OLD_DIGESTS = ["4c9e45f41fc00776", "bad8db030e91d308"]


def command(*arguments: str, before: str = "") -> subprocess.CompletedProcess[str]:
    launch = f"{before}\nfrom upstar.__main__ import main; main()"
    return subprocess.run([sys.executable, "-c", launch, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("lock", ["SELECT * FROM positions", "BEGIN EXCLUSIVE"])
def test_a_lock_does_not_outlast_the_timeout(tmp_path: Path, python: Callable[..., bytes], lock: str) -> None:
    out = tmp_path / "out"
    assert command(*BOX, f"--out={out}", "--shard=1/2").returncode == 0
    script = f"""if True:
        import upstar
        try:
            with upstar.limits(timeout=1):
                upstar.sweep("Domineering", rows=4, cols=4, out={str(out)!r})
        except upstar.LimitError as error:
            print(error)
    """
    with closing(sqlite3.connect(out)) as database, closing(database.execute(lock)):
        stopped = command(*BOX, f"--out={out}", "--timeout=1")
        assert stopped.returncode == 3 and "time limit" in stopped.stderr
        assert python("-c", script).startswith(b"the time limit of 1 s")
    assert upstar.sweep("Domineering", rows=4, cols=4, out=out).positions == 1280


def test_a_limit_on_file_size_is_reported(tmp_path: Path) -> None:
    pytest.importorskip("resource")
    limited = """if True:
        import resource, signal
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    """
    stopped = command(*BOX, f"--out={tmp_path / 'out'}", before=limited)
    assert stopped.returncode == 1 and "limit on the size of a file" in stopped.stderr
    assert upstar.sweep("Domineering", rows=4, cols=4, out=tmp_path / "out").positions == 1280


def test_a_digest_is_the_same_in_every_python(tmp_path: Path) -> None:
    upstar.sweep(halves, range(10), out=tmp_path / "out")
    with closing(sqlite3.connect(tmp_path / "out")) as database:
        assert database.execute("SELECT family FROM sweep").fetchall() == [(FAMILY + "42a4528d12258501",)]


def test_files_with_old_digests_merge_and_resume(tmp_path: Path) -> None:
    shards = [tmp_path / name for name in "123"]
    for shard in shards:
        upstar.sweep(halves, range(10), out=shard, shard=f"{shard.name}/3")
    for shard, digest in zip(shards, OLD_DIGESTS, strict=False):
        with closing(sqlite3.connect(shard)) as database:
            database.executescript(f"DROP TABLE sweep_aliases; UPDATE sweep SET family = '{FAMILY}{digest}'")
    assert upstar.merge_sweeps(shards, tmp_path / "all").complete
    for shard in shards:
        with pytest.raises(upstar.InvalidError, match="different sweep"):
            upstar.sweep(halves, range(1, 11), out=shard)
        assert upstar.sweep(halves, range(10), out=shard).complete
