"""The N-Queens problem: place N queens on an N×N board so that none attacks another.

>>> import queenly
>>> queenly.count(8)
92
>>> queenly.solve(queenly.Board(8, queens=["b4", "d5"])).columns
(4, 0, 7, 3, 1, 6, 2, 5)
>>> queenly.check([1, 3, 0, 2]).ok
True

Rows and columns count from 0, with row 0 at the top. Chess names have a1 at the bottom left.
"""

from . import _native
from ._answers import Estimate, count, estimate, solutions, solve
from ._board import Board, Solution
from ._check import Report, check
from ._compare import Comparison, Work, compare
from ._draw import draw
from ._errors import Error, GaveUp, InputError, ReadingWarning
from ._picture import Animation, Picture
from ._puzzle import Hint, Puzzle, puzzle, puzzles
from ._reading import read
from ._search import METHODS, Event, Search, search

__version__: str = _native.VERSION

__all__ = [
    "METHODS",
    "Animation",
    "Board",
    "Comparison",
    "Error",
    "Estimate",
    "Event",
    "GaveUp",
    "Hint",
    "InputError",
    "Picture",
    "Puzzle",
    "ReadingWarning",
    "Report",
    "Search",
    "Solution",
    "Work",
    "check",
    "compare",
    "count",
    "draw",
    "estimate",
    "puzzle",
    "puzzles",
    "read",
    "search",
    "solutions",
    "solve",
]
