"""What a caller means by a board."""

from __future__ import annotations

from typing import SupportsIndex, Union

from . import _native
from ._arguments import board_size
from ._board import Board, Format, Solution
from ._errors import InputError
from ._puzzle import Puzzle, RegionSolution
from ._source import Readable, source, warn

BoardLike = Union[SupportsIndex, Board, Puzzle, Readable]


def read(
    text: Readable,
    *,
    size: SupportsIndex | None = None,
    format: Format | None = None,
    base: int | None = None,
) -> list[Board] | list[Puzzle]:
    """Every board in a text, a `Path`, a list or an array, or every region puzzle."""
    return read_any(text, size, format, base, is_one=False)


def read_any(
    text: object, size: SupportsIndex | None, format: Format | None, base: int | None, is_one: bool
) -> list[Board] | list[Puzzle]:
    given = source(text, format, base)
    regions = _native.read_puzzles(given.data) if format in (None, "json") else None
    if regions is not None:
        return [Puzzle._of(native) for native in regions]
    boards, doubts = _native.read(given, None if size is None else board_size(size), is_one)
    warn(doubts)
    return [Board._of(native) for native in boards]


def is_number(value: object) -> bool:
    # A NumPy array has `__index__` too, which fails unless it has no dimensions.
    return isinstance(value, (SupportsIndex, float)) and not getattr(value, "ndim", 0)


def is_digits(value: object) -> bool:
    return isinstance(value, str) and value.strip().isdecimal()


def subject(value: object) -> Board | Puzzle:
    """The board that `value` stands for, or the region puzzle, whose rules differ."""
    if isinstance(value, Board):
        return value
    if isinstance(value, Puzzle):
        return value.clues if value.regions is None else value
    if isinstance(value, RegionSolution):
        return value.answered()
    if isinstance(value, Solution):
        return value.board
    if is_digits(value):
        value = int(str(value))
    if is_number(value):
        return Board(board_size(value))
    found = read_any(value, None, None, None, is_one=True)
    if len(found) != 1:
        raise InputError(f"there are {len(found)} puzzles, where one is wanted: use queenly.read")
    return found[0]


def classic(value: object) -> Board:
    board = subject(value)
    if isinstance(board, Puzzle):
        raise InputError(
            "this is a region puzzle: only count, solutions, solve, check and draw take one"
        )
    return board
