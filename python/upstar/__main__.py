"""The `upstar` command."""

import signal
import sys

from . import _native

# Unlike `python -m upstar`, this does not import from the current folder.
_LAUNCH = "import sys; sys.path[:] = filter(None, sys.path); from upstar.__main__ import main; main()"


def main() -> None:
    """Run the command with this process's arguments, and exit with its status."""
    # The command handles Ctrl-C itself.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command([sys.executable, "-c", _LAUNCH], sys.argv[1:]))


if __name__ == "__main__":
    main()
