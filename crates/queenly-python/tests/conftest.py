import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture
def ctrl_c():
    """Lets Ctrl-C reach the test and its children: a shell's background job starts deaf to it."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.fixture
def program():
    return str(Path(sysconfig.get_path("scripts"), "queenly"))


@pytest.fixture
def command(program):
    """Runs the installed command, and gives the lines of its answer."""

    def run(*arguments):
        done = subprocess.run([program, *arguments], capture_output=True, encoding="utf-8")
        assert done.returncode in (0, 3), done.stderr
        return done.stdout.splitlines()

    return run
