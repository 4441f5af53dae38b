"""The `queenly` command, which `python -m queenly` runs too."""

import os
import signal
import sys
import sysconfig

from . import _native


def _run(program: str) -> int:
    # Python's own handler only takes note of Ctrl-C, for an interpreter that is now waiting.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(os.path.abspath(program), ["queenly", *sys.argv[1:]])


def main() -> int:
    """Run the command on `sys.argv`, and give its exit code."""
    return _run(sys.argv[0])


if __name__ == "__main__":
    sys.exit(_run(os.path.join(sysconfig.get_path("scripts"), "queenly")))
