"""Ctrl-C from outside, and use after `fork`."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs signals and fork")

ENDLESS = "[0 for n from 1 to 10^15 where false]"


def interrupt(*arguments: str) -> tuple[int, str]:
    """Sends Ctrl-C to a Python once it has printed a line, and gives its status and its other output."""
    with subprocess.Popen([sys.executable, "-u", *arguments], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout and child.stdout.readline()
        child.send_signal(signal.SIGINT)
        return child.wait(), child.stdout.read()


def test_ctrl_c_ends_the_command() -> None:
    assert interrupt("-m", "upstar", "eval", "1", ENDLESS) == (130, "")


def test_ctrl_c_leaves_the_module_usable() -> None:
    script = f"""if True:
        import upstar
        try:
            print("started")
            upstar.evaluate("{ENDLESS}")
        except KeyboardInterrupt:
            print(upstar.Domineering(2, 2).value)
    """
    assert interrupt("-c", script) == (0, "+-1\n")


def test_a_forked_child_computes_on_threads(python: Callable[..., bytes]) -> None:
    script = """if True:
        import multiprocessing, upstar
        def plus_old(columns):
            return upstar.Domineering(4, columns).value + old
        with upstar.limits(threads=4):
            old = upstar.Domineering(4, 4).value
            with multiprocessing.get_context("fork").Pool(2) as pool:
                print(pool.map(plus_old, [4, 5]) == [plus_old(4), plus_old(5)])
    """
    assert python("-c", script) == b"True\n"


def test_a_fork_during_a_computation_is_refused_in_the_child(python: Callable[..., bytes]) -> None:
    script = """if True:
        import os, threading, upstar
        entered, forked = threading.Event(), threading.Event()
        @upstar.ruleset(impartial=True)
        def waiting(n):
            entered.set()
            forked.wait()
            return []
        threading.Thread(target=lambda: print(waiting(0).value)).start()
        entered.wait()
        if not os.fork():
            try:
                upstar.Game("^")
            except upstar.Error as error:
                print("spawn" in str(error), flush=True)
            os._exit(0)
        os.wait()
        forked.set()
    """
    assert python("-c", script) == b"True\n0\n"
