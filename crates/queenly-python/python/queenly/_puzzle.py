"""Puzzles with one solution, a known difficulty and hints."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from . import _native
from ._arguments import Coords, Lang, Square, Squares, board_size, squares, whole, words
from ._board import Board, Solution, trusted
from ._errors import InputError
from ._source import Readable, source

Kind = Literal["classic", "regions"]
Difficulty = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Hint:
    """What a player should do next. With nothing to do, the puzzle is solved or impossible."""

    text: str
    """The step and its reason."""
    queen: Square | None
    """Where a queen must go."""
    crosses: tuple[Square, ...]
    """Where none can."""
    wrong: tuple[Square, ...]
    """The player's queens or crosses that are at fault."""

    def __str__(self) -> str:
        return self.text


class Puzzle:
    """A classic puzzle, whose clues are a `Board`, or a region puzzle.

    A region puzzle wants one queen in each row, column and region, and no two may touch. Give it
    as letters, or as N rows of N numbers.

    >>> Puzzle(["ABCC", "AACC", "ADDC", "DDDD"]).solution.columns
    (1, 3, 0, 2)
    """

    __slots__ = ("_native",)

    def __init__(self, grid: Board | Readable, queens: Squares = (), blocked: Squares = ()) -> None:
        if isinstance(grid, Board):
            clues, regions = grid, None
        else:
            read = _read_regions(grid)
            clues, regions = Board._of(read.clues()), read.regions()
        queens, blocked = [*clues.queens, *squares(queens)], [*clues.blocked, *squares(blocked)]
        self._native = _native.Puzzle(Board(clues.n, queens, blocked)._native, regions)

    @classmethod
    def _of(cls, native: _native.Puzzle) -> Puzzle:
        made = cls.__new__(cls)
        made._native = native
        return made

    @property
    def n(self) -> int:
        """The number of rows, and of columns."""
        return self.clues.n

    @property
    def kind(self) -> Kind:
        """The rules that it is played by."""
        return "classic" if self.regions is None else "regions"

    @property
    def clues(self) -> Board:
        """The given queens and the blocked squares."""
        return Board._of(self._native.clues())

    @property
    def regions(self) -> list[list[int]] | None:
        """The number of each square's region. None in a classic puzzle."""
        return self._native.regions()

    @property
    def difficulty(self) -> str | None:
        """One of "easy", "medium" and "hard". None if it needs a guess."""
        return self._native.difficulty()

    @property
    def solution(self) -> Solution | None:
        """A solution: the only one, if we made the puzzle. None if there is none."""
        columns = self._native.solve(None)
        return None if columns is None else self._solved_by(columns)

    def hint(
        self,
        queens: Squares = (),
        crosses: Squares = (),
        *,
        lang: Lang = "en",
        coords: Coords = "chess",
    ) -> Hint:
        """The mistake of a player who has made these marks, or else the easiest deduction."""
        marks = squares(queens), squares(crosses)
        text, queen, out, wrong = self._native.hint(*marks, words(lang, coords))
        return Hint(text, queen, tuple(out), tuple(wrong))

    def _solved_by(self, columns: Iterable[int]) -> Solution:
        if self.regions is None:
            return trusted(columns)
        solution = tuple.__new__(RegionSolution, columns)
        solution.puzzle = self
        return solution

    def _repr_svg_(self) -> str:
        return _native.Picture.of_puzzles([self._native], words()).svg()

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        if self.regions is None:
            return f"Puzzle({self.clues!r})"
        parts = {"queens": self.clues.queens, "blocked": self.clues.blocked}
        given = "".join(f", {name}={list(part)}" for name, part in parts.items() if part)
        return f"Puzzle({str(self).splitlines()}{given})"

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[object, ...]:
        if self.regions is None:
            return Puzzle, (self.clues,)
        return Puzzle, (str(self), self.clues.queens, self.clues.blocked)


class RegionSolution(Solution):
    """The solution of a region puzzle. Its queens may share a long diagonal."""

    puzzle: Puzzle

    def answered(self) -> Puzzle:
        return Puzzle._of(self.puzzle._native.answered(list(self)))

    def canonical(self) -> Solution:
        raise InputError("a turn or a flip of a region puzzle's solution solves another puzzle")

    def _repr_svg_(self) -> str:
        return self.answered()._repr_svg_()

    def __reduce__(self) -> tuple[object, ...]:
        return self.puzzle._solved_by, (tuple(self),)


def _read_regions(grid: Readable) -> _native.Puzzle:
    data, is_value = source(grid)[:2]
    is_numbers = is_value and b'"' not in data
    found = _native.read_puzzles(b'{"regions":' + data + b"}" if is_numbers else data)
    if not found:
        raise InputError(
            "this is not a region puzzle: write N lines of N letters, a letter for each region."
            " For a classic puzzle, give a Board"
        )
    if len(found) > 1:
        raise InputError(f"there are {len(found)} puzzles, where one is wanted: use queenly.read")
    return found[0]


def puzzles(
    n: SupportsIndex = 8,
    count: SupportsIndex = 1,
    *,
    kind: Kind = "classic",
    difficulty: Difficulty = "medium",
    seed: SupportsIndex | None = None,
) -> list[Puzzle]:
    """Different puzzles that have one solution each and need no guess, for N from 5 to 12.

    A seed gives the puzzles that `queenly puzzle` makes from it, on every platform.
    """
    seed = random.getrandbits(64) if seed is None else whole("seed", seed)
    count = whole("count", count, 0, 10_000)
    made = _native.make_puzzles(board_size(n), count, kind, difficulty, seed)
    return [Puzzle._of(native) for native in made]


def puzzle(
    n: SupportsIndex = 8,
    *,
    kind: Kind = "classic",
    difficulty: Difficulty = "medium",
    seed: SupportsIndex | None = None,
) -> Puzzle:
    """The first of `puzzles`."""
    return puzzles(n, kind=kind, difficulty=difficulty, seed=seed)[0]
