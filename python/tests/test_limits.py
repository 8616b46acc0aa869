import signal
import threading

import pytest
import upstar
from upstar import Domineering, Game, LimitError

endless = upstar.ruleset(lambda n: [n + 1], impartial=True)
LONG_JOBS = [
    lambda: Domineering(9, 9).value,
    lambda: Domineering(13, 13).outcome,
    lambda: endless(0).value,
    lambda: (endless(0) + Domineering(2, 2)).moves("left"),
    lambda: upstar.evaluate("[0 for n from 1 to 10^15 where false]"),
]


@pytest.mark.parametrize("job", LONG_JOBS)
def test_a_timeout_stops_it(job):
    tight, loose = upstar.limits(timeout=0.1), upstar.limits(timeout=1000)
    with pytest.raises(LimitError, match=r"time limit of 0\.1 s"), tight, loose:
        job()
    assert Domineering(2, 2) == Game("+-1")


@pytest.mark.parametrize("job", LONG_JOBS)
def test_ctrl_c_stops_it(job):
    # The timer's thread can run only if the job lets go of the GIL.
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        job()
    assert Domineering(2, 2) == Game("+-1")


def test_a_memory_limit_stops_it(python):
    script = """if True:
        import upstar
        try:
            with upstar.limits(memory="60M"):
                upstar.ruleset(lambda n: [n + 1], impartial=True)(0).value
        except upstar.LimitError as error:
            print(error, upstar.Game("^") * 2)
    """
    assert python("-c", script) == b"the memory limit of 60M was reached ^^\n"


def test_evaluate_takes_limits():
    with pytest.raises(LimitError):
        upstar.evaluate("Domineering(9, 9)", timeout=0.05, threads=1)
    for wrong in [{"timeout": 0}, {"threads": -1}, {"memory": "lots"}]:
        with pytest.raises(ValueError, match="limit"):
            upstar.evaluate("1", **wrong)


def test_threads_share_a_ruleset():
    nim = upstar.ruleset(range, impartial=True)
    found = []
    threads = [threading.Thread(target=lambda: found.append(nim(200).value)) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [Game("*200")] * 4
