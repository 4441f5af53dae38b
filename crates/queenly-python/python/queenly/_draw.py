"""Drawing boards and puzzles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import SupportsIndex

from . import _native
from ._answers import solutions
from ._arguments import Coords, Lang, words
from ._board import Board, Solution
from ._errors import InputError
from ._picture import File, Picture
from ._puzzle import Puzzle
from ._reading import BoardLike, is_digits, is_number, read_any, subject

_MOST_BOARDS = 1_000


def _one(value: object) -> Board | Puzzle:
    return value if isinstance(value, Puzzle) else subject(value)


def _each(boards: object) -> Sequence[Board | Puzzle]:
    ours = (Board, Puzzle, Solution)
    if isinstance(boards, ours) or is_number(boards) or is_digits(boards):
        return [_one(boards)]
    if isinstance(boards, (Iterator, list, tuple, set)):
        items = list(islice(boards, _MOST_BOARDS + 1))
        if len(items) > _MOST_BOARDS:
            raise InputError(f"a picture holds at most {_MOST_BOARDS:,} boards, or as many rows")
        if all(isinstance(item, ours) for item in items):
            return [_one(item) for item in items]
        boards = items
    return read_any(boards, None, None, None, is_one=False)


def _answered(number: int, puzzle: Puzzle) -> Puzzle:
    found = list(islice(solutions(puzzle), 2))
    if len(found) != 1:
        many = "more than one" if found else "no"
        raise InputError(f"puzzle {number} has {many} solution, so there is no answer key")
    return Puzzle._of(puzzle._native.answered(list(found[0])))


def draw(
    boards: BoardLike,
    file: File | None = None,
    *,
    answers: bool = False,
    width: SupportsIndex | None = None,
    lang: Lang = "en",
    coords: Coords = "chess",
) -> Picture:
    """A picture of a board, a solution or a puzzle, or a numbered sheet of several.

    `answers` draws each puzzle solved. With a `file`, it is saved there too.

    >>> draw(solutions(6)).svg()[:4]
    '<svg'
    """
    found = _each(boards)
    plain = [one._native for one in found if isinstance(one, Board)]
    if len(plain) == len(found) and not answers:
        native = _native.Picture.of_boards(plain, words(lang, coords))
    else:
        puzzles = [one if isinstance(one, Puzzle) else Puzzle(one) for one in found]
        if answers:
            puzzles = [_answered(number, one) for number, one in enumerate(puzzles, 1)]
        native = _native.Picture.of_puzzles([one._native for one in puzzles], words(lang, coords))
    picture = Picture(native, width)
    if file is not None:
        picture.save(file)
    return picture
