"""A long count's progress: in a notebook, on stderr, or to the caller's function."""

from __future__ import annotations

import importlib
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Callable, Union

Listener = Callable[[float], object]
Progress = Union[bool, Listener, None]

_QUIET_SECONDS = 0.5
_SECONDS_APART = 0.2


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class _Line:
    """One line of stderr."""

    def __init__(self) -> None:
        self._width = 0

    def show(self, fraction: float, text: str) -> None:
        self._width = max(self._width, len(text))
        print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


class _Cell:
    """An output of a notebook's cell."""

    def __init__(self) -> None:
        self._handle = importlib.import_module("IPython.display").DisplayHandle()
        self._is_shown = False

    def show(self, fraction: float, text: str) -> None:
        html = f'<progress value="{fraction:.3f}"></progress> {text}'
        send = self._handle.update if self._is_shown else self._handle.display
        send({"text/html": html, "text/plain": text}, raw=True)
        self._is_shown = True

    def clear(self) -> None:
        if self._is_shown:
            self._handle.update({"text/html": "", "text/plain": ""}, raw=True)


def _duration(seconds: float) -> str:
    units = [(86_400, "days"), (3_600, "hours"), (60, "minutes")]
    length, name = next((unit for unit in units if seconds >= 2 * unit[0]), (1, "s"))
    return f"{seconds / length:,.0f} {name}"


@contextmanager
def listener(progress: Progress, title: str) -> Iterator[Listener | None]:
    """What is to hear the share that is done. A bar shows once the work proves long."""
    if callable(progress):
        yield progress
        return
    if not (_in_notebook() if progress is None else progress):
        yield None
        return
    bar = _Cell() if _in_notebook() else _Line()
    began, due = time.monotonic(), _QUIET_SECONDS

    def hear(fraction: float) -> None:
        nonlocal due
        elapsed = time.monotonic() - began
        if elapsed >= due:
            due = elapsed + _SECONDS_APART
            left = f", about {_duration(elapsed / fraction - elapsed)} left" if fraction else ""
            bar.show(fraction, f"{title}: {fraction:.0%}{left}")

    try:
        yield hear
    finally:
        bar.clear()
