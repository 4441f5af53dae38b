"""Boards and solutions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, SupportsIndex

from . import _native
from ._arguments import Square, SquareLike, Squares, board_size, square, squares, words
from ._source import Readable, source, warn

Format = Literal["columns", "squares", "grid", "matrix", "fen", "json", "leetcode"]

# A notebook shows a larger board as text: its picture would be a megabyte of specks.
_LARGEST_SHOWN = 200
_MOST_IN_REPR = 64


def _brief(items: tuple[object, ...]) -> str:
    more = ["..."] if len(items) > _MOST_IN_REPR else []
    return "[" + ", ".join([*map(repr, items[:_MOST_IN_REPR]), *more]) + "]"


class Board:
    """An N×N board with given queens and blocked squares. It never changes.

    A square is a chess name or a 0-based `(row, column)`. The queens may attack each other.

    >>> print(Board(3, queens=["b3"], blocked=[(2, 0)]))
    . Q .
    . . .
    x . .
    """

    __slots__ = ("_native",)

    def __init__(self, n: SupportsIndex, queens: Squares = (), blocked: Squares = ()) -> None:
        self._native = _native.Board(board_size(n), squares(queens), squares(blocked))

    @classmethod
    def _of(cls, native: _native.Board) -> Board:
        board = cls.__new__(cls)
        board._native = native
        return board

    @classmethod
    def parse(
        cls,
        text: Readable,
        *,
        size: SupportsIndex | None = None,
        format: Format | None = None,
        base: int | None = None,
    ) -> Board:
        """The one board in a text, a `Path`, a list or an array, in any notation.

        `size`, `format` and `base` (0 or 1) settle what the content leaves open.

        >>> Board.parse("2 4 1 3") == Board.parse([1, 3, 0, 2])
        True
        """
        n = None if size is None else board_size(size)
        boards, doubts = _native.read(source(text, format, base), n, True)
        warn(doubts)
        return cls._of(boards[0])

    @property
    def n(self) -> int:
        """The number of rows, and of columns."""
        return self._native.size()

    @property
    def queens(self) -> tuple[Square, ...]:
        """The queens' squares, from the top."""
        return tuple(self._native.queens())

    @property
    def blocked(self) -> tuple[Square, ...]:
        """The squares that may hold no queen."""
        return tuple(self._native.blocked())

    def is_safe(self, at: SquareLike) -> bool:
        """Whether one more queen could go here: the square is free, and not attacked."""
        return self._native.is_safe(square(at))

    def with_queen(self, at: SquareLike) -> Board:
        """This board with one more queen."""
        return Board(self.n, [*self.queens, at], self.blocked)

    def format(self, format: Format = "columns") -> str:
        """The board as text. Only "grid" and "json" hold blocked squares."""
        return self._native.text(format)

    def _plain(self) -> object:
        return {"n": self.n, "queens": self.queens, "blocked": self.blocked}

    def _repr_svg_(self) -> str | None:
        if self.n > _LARGEST_SHOWN:
            return None
        return _native.Picture.of_boards([self._native], words()).svg()

    def __str__(self) -> str:
        return self.format("grid") if self.n <= _LARGEST_SHOWN else repr(self)

    def __repr__(self) -> str:
        parts = {"queens": self.queens, "blocked": self.blocked}
        given = "".join(f", {name}={_brief(part)}" for name, part in parts.items() if part)
        return f"Board({self.n}{given})"

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (self.n, self.queens, self.blocked)


class Solution(tuple[int, ...]):
    """N queens, none attacking another: a tuple of each row's 0-based column, from the top.

    >>> solution = Solution([1, 3, 0, 2])
    >>> solution.columns, solution.format("squares")
    ((1, 3, 0, 2), 'a2 b4 c1 d3')
    """

    __slots__ = ()

    def __new__(cls, columns: Iterable[SupportsIndex]) -> Solution:
        queens = list(enumerate(columns))
        return super().__new__(cls, Board(len(queens), queens)._native.solution(False))

    @property
    def n(self) -> int:
        """The number of queens."""
        return len(self)

    @property
    def columns(self) -> tuple[int, ...]:
        """The same numbers as a plain tuple."""
        return tuple(self)

    @property
    def queens(self) -> tuple[Square, ...]:
        """The queens' squares, from the top."""
        return tuple(enumerate(self))

    @property
    def board(self) -> Board:
        """A board that holds these queens."""
        return Board._of(_native.Board(len(self), list(enumerate(self)), []))

    def canonical(self) -> Solution:
        """The least of its turns and flips: the same for all solutions of one class."""
        return trusted(self.board._native.solution(True))

    def format(self, format: Format = "columns") -> str:
        """The solution as text. "columns" counts from 1, as the command does."""
        return self.board.format(format)

    def _repr_svg_(self) -> str | None:
        return self.board._repr_svg_() if len(self) <= _LARGEST_SHOWN else None

    def __repr__(self) -> str:
        return f"Solution({_brief(self)})"


def trusted(columns: Iterable[int]) -> Solution:
    """For columns that the library has found."""
    return tuple.__new__(Solution, columns)
