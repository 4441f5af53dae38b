import doctest
import pkgutil
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import queenly

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither signals nor Slurm")


def test_the_command_has_the_modules_version(command):
    assert command("--version") == [f"queenly {queenly.__version__}"]


@pytest.mark.parametrize(
    ("arguments", "code", "printed"),
    [
        (["count", "8"], 0, "92\n"),
        (["count", "ABCC/AACC/ADDC/DDDD"], 0, "1\n"),
        (["solve", "3"], 1, ""),
        (["count", "0"], 2, ""),
    ],
)
def test_python_m_gives_the_answer_and_the_exit_code(arguments, code, printed):
    line = [sys.executable, "-m", "queenly", *arguments]
    done = subprocess.run(line, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (code, printed)


@posix
@pytest.mark.parametrize("name", ["list", "trace"])
def test_ctrl_c_ends_the_command_with_no_traceback(ctrl_c, program, name):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([program, name, "20"], **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        # A command that goes on would fill the memory, so the read has a limit.
        limit = 1 << 24
        assert len(process.stdout.read(limit)) < limit
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode in (130, -signal.SIGINT)


@posix
def test_slurm_tasks_run_the_command_and_not_the_interpreter(program, command, tmp_path):
    assert f"queenly={program}" in command("cluster", "14", "--dir", tmp_path, "--dry-run")


def test_the_examples_in_the_docstrings_and_the_manual_hold():
    names = [module.name for module in pkgutil.iter_modules(queenly.__path__, "queenly.")]
    results = [doctest.testmod(import_module(name)) for name in ["queenly", *names]]
    manual = Path(__file__).parents[3] / "docs/python.md"
    results.append(doctest.testfile(str(manual), module_relative=False, encoding="utf-8"))
    assert sum(result.failed for result in results) == 0
    assert results[-1].attempted > 0
