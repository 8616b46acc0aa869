import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def python():
    """Runs another Python, which can import rules.py, and gives its output."""

    def run(*arguments, stdin=b"", status=0):
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent)}
        done = subprocess.run([sys.executable, *arguments], input=stdin, capture_output=True, env=environment)
        assert done.returncode == status, done.stderr.decode()
        return done.stdout

    return run
