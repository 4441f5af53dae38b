"""How many solutions, all of them, or one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Callable, Literal, NamedTuple, SupportsIndex

from . import _native
from ._arguments import optional, seconds
from ._board import Solution, trusted
from ._errors import InputError
from ._progress import Progress, listener
from ._puzzle import Puzzle
from ._reading import BoardLike, classic, subject

Kernel = Literal["auto", "avx512", "avx2", "neon", "portable"]

_MOST_NUMBERS_A_RUN = 1 << 13


def _tuning(
    device: str,
    method: str,
    kernel: str,
    threads: SupportsIndex | None,
    memory: SupportsIndex | None,
) -> _native._Tuning:
    return {
        "device": device,
        "method": method,
        "kernel": kernel,
        "threads": optional("threads", threads, 1),
        "memory": optional("memory", memory),
    }


def _refuse_for_regions(**options: bool) -> None:
    for name, is_given in options.items():
        if is_given:
            raise InputError(f"{name} does not apply to a region puzzle")


def count(
    board: BoardLike,
    *,
    unique: bool = False,
    device: str = "auto",
    threads: SupportsIndex | None = None,
    method: Literal["auto", "bitboard", "lattice"] = "auto",
    kernel: Kernel = "auto",
    memory: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: Progress = None,
) -> int:
    """The number of solutions that keep the board's queens and avoid its blocked squares.

    `unique` counts turns and flips of a solution as one. It uses every core unless `threads` says
    otherwise, and at most `memory` bytes. After `timeout` seconds it raises `GaveUp`. `device`
    is "auto", "cpu", "gpu", or some GPUs by number, as in "gpu:0,1".

    A long count shows its progress in a notebook. `progress` may be True to show it anywhere,
    False, or a function that takes the share that is done.

    >>> count(8), count(8, unique=True), count([0, *[None] * 7])
    (92, 12, 4)
    """
    timeout = seconds("timeout", timeout)
    given = subject(board)
    if isinstance(given, Puzzle):
        _refuse_for_regions(unique=unique, method=method != "auto", kernel=kernel != "auto")
        _refuse_for_regions(device=device not in ("auto", "cpu"))
        return given._native.count(timeout)
    tuning = _tuning(device, method, kernel, threads, memory)
    with listener(progress, f"Counting N = {given.n}") as hear:
        return _native.count(given._native, bool(unique), tuning, timeout, hear)


class Estimate(NamedTuple):
    """The expected time of a count."""

    seconds: float
    margin: float
    """The seconds that it may be out by, either way."""
    workers: int
    """The cores, or the GPUs, that would be busy for that time."""


def estimate(
    board: BoardLike,
    *,
    device: str = "auto",
    threads: SupportsIndex | None = None,
    kernel: Kernel = "auto",
    memory: SupportsIndex | None = None,
    sample_seconds: float = 4.0,
) -> Estimate:
    """How long `count` would take on this machine, from a timed sample of its work."""
    seconds("sample_seconds", sample_seconds)
    tuning = _tuning(device, "lattice", kernel, threads, memory)
    return Estimate(*_native.estimate(classic(board)._native, tuning, sample_seconds))


def solutions(board: BoardLike, *, unique: bool = False) -> Iterator[Solution]:
    """Every solution, in order of columns, found as they are asked for.

    `unique` gives only the least of each solution's turns and flips.

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]
    """
    given = subject(board)
    make: Callable[[Iterable[int]], Solution]
    if isinstance(given, Puzzle):
        _refuse_for_regions(unique=unique)
        listing, make = _native.Listing.of_puzzle(given._native), given._solved_by
    else:
        listing = _native.Listing.of_board(given._native, bool(unique))
        make = partial(tuple.__new__, Solution)
    return _Solutions(listing, make, given.n)


class _Solutions:
    """A listing, taken in runs that grow from one solution.

    It is no generator, since Ctrl-C would end one, and the rest of the listing would seem empty.
    """

    __slots__ = ("_listing", "_make", "_longest", "_most", "_has_more", "_run")

    def __init__(
        self, listing: _native.Listing, make: Callable[[Iterable[int]], Solution], n: int
    ) -> None:
        self._listing, self._make, self._longest = listing, make, _MOST_NUMBERS_A_RUN // n + 1
        self._most, self._has_more = 1, True
        self._run: list[Solution] = []

    def __iter__(self) -> _Solutions:
        return self

    def __next__(self) -> Solution:
        while not self._run:
            if not self._has_more:
                raise StopIteration
            run, self._has_more = self._listing.take(self._most)
            self._run = list(map(self._make, reversed(run)))
            self._most = min(self._most + len(run), self._longest)
        return self._run.pop()


def solve(
    board: BoardLike, *, seed: SupportsIndex | None = None, timeout: float | None = None
) -> Solution | None:
    """One solution, or None when it is proved that there is none.

    A `seed` asks for a random one. Completing given queens can take very long, so after `timeout`
    seconds it raises `GaveUp`.

    >>> solve(4), solve(3)
    (Solution([1, 3, 0, 2]), None)
    """
    timeout = seconds("timeout", timeout)
    given = subject(board)
    if isinstance(given, Puzzle):
        _refuse_for_regions(seed=seed is not None)
        columns = given._native.solve(timeout)
        return None if columns is None else given._solved_by(columns)
    columns = _native.solve(given._native, optional("seed", seed), timeout)
    return None if columns is None else trusted(columns)
