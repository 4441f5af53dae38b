"""The methods side by side."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex

from ._arguments import MAX_64, optional, seconds, whole
from ._board import Board
from ._reading import BoardLike, classic
from ._search import IS_EXHAUSTIVE, METHODS, By, Search, search


class Work(NamedTuple):
    """What one method did on one board. Over several runs, the work and the time are means."""

    n: int
    method: str
    solutions: int
    tries: int
    placements: int
    seconds: float
    complete: bool
    """False if the time ran out, or every run of a local search gave up."""
    runs: int
    solved: int
    """The runs that found a solution."""


class Comparison(list[Work]):
    """A list of `Work` that shows as a table. `pandas.DataFrame` takes it."""

    def _cells(self) -> list[list[str]]:
        lines = [["N", "method", "solutions", "tries", "placements", "seconds", ""]]
        for row in self:
            found = f"{row.solved:,} of {row.runs:,}" if row.runs > 1 else f"{row.solutions:,}"
            work = [f"{row.tries:,}", f"{row.placements:,}", f"{row.seconds:.6f}"]
            lines.append([str(row.n), row.method, found, *work, "" if row.complete else "gave up"])
        return lines

    def __repr__(self) -> str:
        lines = self._cells()
        widths = [max(map(len, column)) for column in zip(*lines)]
        return "\n".join("  ".join(map(str.rjust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        head, *body = self._cells()
        rows = "".join("<tr><td>" + "</td><td>".join(line) + "</td></tr>" for line in body)
        titles = "<tr><th>" + "</th><th>".join(head) + "</th></tr>"
        return f"<table><thead>{titles}</thead><tbody>{rows}</tbody></table>"


def _measure(
    n: int, method: str, searches: Iterable[Search], first: bool, timeout: float | None
) -> Work:
    runs = solved = found = tries = placements = stuck = 0
    time, is_cut = 0.0, False
    for run in searches:
        taken, was_cut = run._native.race(first, timeout)
        runs, solved, stuck = runs + 1, solved + bool(run.solutions), stuck + run.gave_up
        found, tries = found + run.solutions, tries + run.tries
        placements, time, is_cut = placements + run.placements, time + taken, is_cut or was_cut
    tries, placements = ((total + runs // 2) // runs for total in (tries, placements))
    complete = not is_cut and stuck < runs
    return Work(n, method, found, tries, placements, time / runs, complete, runs, solved)


def compare(
    board: BoardLike | range,
    methods: Iterable[str] | None = None,
    *,
    first: bool = False,
    runs: SupportsIndex | None = None,
    timeout: float | None = 5,
    by: By = "row",
    seed: SupportsIndex = 0,
    sideways: SupportsIndex = 0,
    restarts: SupportsIndex = 0,
) -> Comparison:
    """The work of each method on a board, or on each size of a `range`.

    The methods are the exhaustive ones; with `runs`, the local ones, each from so many seeds; with
    `first`, all of them, up to their first solution. Each search gets `timeout` seconds.

    >>> [(row.method, row.tries) for row in compare(8, ["backtrack", "forward"], first=True)]
    [('backtrack', 876), ('forward', 88)]
    """
    timeout, seeds = seconds("timeout", timeout), optional("runs", runs, 1, 1_000_000)
    boards = [Board(n) for n in board] if isinstance(board, range) else [classic(board)]
    if methods is None:
        methods = [name for name in METHODS if first or IS_EXHAUSTIVE[name] == (seeds is None)]
    names = [name.strip() for name in methods.split(",")] if isinstance(methods, str) else methods
    names = [name.lower() for name in names]
    plan = [(one, name) for one in boards for name in names]

    def begin(one: Board, name: str, run: int) -> Search:
        own = (whole("seed", seed) + run) & MAX_64
        return search(one, name, by=by, seed=own, sideways=sideways, restarts=restarts)

    # Whatever is wrong with any search is said before the first one runs.
    for one, name in plan:
        begin(one, name, 0)
    rows = Comparison()
    for one, name in plan:
        times = range(1 if IS_EXHAUSTIVE[name] else seeds or 1)
        rows.append(_measure(one.n, name, (begin(one, name, at) for at in times), first, timeout))
    return rows
