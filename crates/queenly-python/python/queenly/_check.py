"""Checking a board, or all that a function returned or a program printed."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import SupportsIndex

from . import _native
from ._arguments import Lang, board_size, whole, words
from ._board import Board, Solution, trusted
from ._errors import InputError
from ._puzzle import Puzzle, RegionSolution
from ._reading import BoardLike, is_number, subject
from ._source import Source, source, warn


@dataclass(frozen=True, repr=False)
class Report:
    """What `check` found. It is true if nothing is wrong, and prints as the command's answer."""

    ok: bool
    verdict: str
    """The answer in one line."""
    details: tuple[str, ...]
    """A line for each of the first faults."""
    boards: int
    """How many boards were read."""
    findings: tuple[dict[str, object], ...]
    """The first wrong boards with their faults, as `queenly check --json` gives them."""
    missing: tuple[Solution, ...]
    """The first solutions that a listing lacks."""

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return "\n".join([*self.details, self.verdict])


def _report(found: _native._Verdict) -> Report:
    warn(found["doubts"])
    return Report(
        found["ok"],
        found["verdict"],
        tuple(found["details"]),
        found["boards"],
        tuple(json.loads(found["findings"])),
        tuple(map(trusted, found["missing"])),
    )


def _source(answer: object, expect: str | None, base: int | None) -> Source:
    if expect == "count" and is_number(answer):
        return source(f"Total: {whole('a count', answer, 0, 2**127)}")
    if is_number(answer):
        answer = Board(board_size(answer))
    given = source(answer, base=base)
    if expect == "count" and isinstance(answer, str):
        return given._replace(format=None)
    # What a function returns where there is no solution.
    return source("") if given.data in (b"null", b"[]") else given


def check(
    answer: BoardLike | None,
    puzzle: BoardLike | None = None,
    *,
    size: SupportsIndex | None = None,
    expect: str | None = None,
    partial: bool = False,
    base: int | None = None,
    lang: Lang = "en",
) -> Report:
    """Whether a board is a solution, or each board of a list or of a program's output.

    `size` or `puzzle` says what they are to be solutions of. `expect` is what an assignment asked
    for: "one", "count", "first:K", "unique" or "all". `partial` accepts fewer than N queens.

    >>> check([[1, 3, 0, 2]], size=4, expect="all")
    missing: 2 0 3 1
    wrong: N = 4 has 2 solutions; 1 found, 1 missing
    """
    if partial and expect is not None:
        raise InputError("partial cannot be used with expect")
    asked = None if puzzle is None else subject(puzzle)
    if size is not None:
        if asked is not None and asked.n != size:
            raise InputError(f"the size is given as both {asked.n} and {size}")
        asked = asked or Board(size)

    if isinstance(answer, (Puzzle, RegionSolution)) and not isinstance(asked, Puzzle):
        answer = subject(answer)
    if isinstance(answer, Puzzle):
        if isinstance(asked, Board) and asked != Board(answer.n):
            raise InputError("the answer is a region puzzle's, but the puzzle is another")
        asked, answer = asked if isinstance(asked, Puzzle) else answer, answer.clues
    given = _source(answer, expect, base)
    if not isinstance(asked, Puzzle):
        if _native.read_puzzles(given.data) is not None:
            regions = subject(given.data)
            return check(regions, asked, expect=expect, partial=partial, lang=lang)
        board = None if asked is None else asked._native
        return _report(_native.check(given, board, expect, bool(partial), lang))

    if expect is not None:
        raise InputError("expect does not apply to a region puzzle")
    boards, doubts = _native.read(given, asked.n, True)
    warn(doubts)
    return _report(_native.check_regions(asked._native, boards[0], bool(partial), words(lang)))
