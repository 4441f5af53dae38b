"""The searches that people study, step by step."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from . import _native
from ._arguments import MAX_32, Coords, Lang, Square, optional, whole, words
from ._board import Board, Solution, trusted
from ._errors import InputError
from ._picture import Animation, Picture
from ._reading import BoardLike, classic
from ._source import Readable

By = Literal["row", "file"]

IS_EXHAUSTIVE = dict(_native.methods())

METHODS: tuple[str, ...] = tuple(IS_EXHAUSTIVE)
"""The names of the searches: the exhaustive ones, and then the local ones."""


@dataclass(frozen=True)
class Event:
    """One thing that a search does or finds. It prints as its sentence."""

    kind: str
    """Such as "place", "reject", "remove", "solution" or "move"."""
    text: str
    square: Square | None
    """The square that is tried or left, or that a queen moves to."""
    by: Square | None
    """The queen that attacks a rejected square."""
    solution: Solution | None
    conflicts: int | None
    """In a local search, the pairs of queens that now attack each other."""
    data: dict[str, object]
    """Every field, as `queenly trace --json` gives it."""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Event {self.kind}: {self.text}>"


def _square(pair: list[int] | None) -> Square | None:
    return None if pair is None else (pair[0], pair[1])


class Search:
    """An iterator of a search's events, which `search` makes. A notebook plays it.

    Its pictures show the search from its start, however far it has been iterated.
    """

    __slots__ = ("_native", "_title")

    def __init__(self, native: _native.Search, title: str) -> None:
        self._native, self._title = native, title

    def __iter__(self) -> Search:
        return self

    def __next__(self) -> Event:
        event = self._native.next()
        if event is None:
            raise StopIteration
        data = json.loads(event[0])
        return Event(
            data["event"],
            event[1],
            _square(data.get("square", data.get("to"))),
            _square(data.get("by")),
            trusted(data["columns"]) if data["event"] == "solution" else None,
            data.get("child", data.get("fittest", data)).get("conflicts"),
            data,
        )

    @property
    def tries(self) -> int:
        """The squares examined so far."""
        return self._native.counters()[0]

    @property
    def placements(self) -> int:
        """The queens put down so far."""
        return self._native.counters()[1]

    @property
    def solutions(self) -> int:
        """The solutions found so far."""
        return self._native.counters()[2]

    @property
    def gave_up(self) -> bool:
        """Whether a local search has ended stuck. The board may still have solutions."""
        return self._native.gave_up()

    def animation(
        self,
        *,
        first: bool = True,
        show_tries: bool = False,
        speed: float = 5,
        frames: SupportsIndex = 400,
        width: SupportsIndex | None = None,
    ) -> Animation:
        """The search up to its `first` solution or to its end, at `speed` frames a second.

        A search with more steps than `frames` is sampled. `show_tries` gives each rejected square
        a step.
        """
        if not 0.1 <= speed <= 50:
            raise InputError(f"speed must be from 0.1 to 50 frames a second, not {speed}")
        limits = whole("frames", frames, 2, 10_000), round(1000 / speed)
        pixels = optional("width", width, 1, MAX_32)
        return Animation(self._native.gif(first, show_tries, *limits, pixels), self._title)

    def picture(
        self, step: SupportsIndex, *, show_tries: bool = False, width: SupportsIndex | None = None
    ) -> Picture:
        """One step, with its sentence and counters. A step past the end gives the last."""
        return Picture(self._native.step(whole("step", step), show_tries), width)

    def tree(
        self, *, first: bool = False, show_tries: bool = False, width: SupportsIndex | None = None
    ) -> Picture:
        """The tree of an exhaustive search, whole or up to its `first` solution."""
        return Picture(self._native.tree(first, show_tries), width)

    def _repr_html_(self) -> str | None:
        try:
            return self.animation()._repr_html_()
        except InputError:
            # The board is too large to draw, so a notebook shows the text.
            return None

    def __repr__(self) -> str:
        return f"<queenly.Search: {self._title}>"


def search(
    board: BoardLike,
    method: str = "backtrack",
    *,
    by: By = "row",
    seed: SupportsIndex = 0,
    sideways: SupportsIndex = 0,
    restarts: SupportsIndex = 0,
    start: Board | Readable | None = None,
    lang: Lang = "en",
    coords: Coords = "chess",
) -> Search:
    """A search by one of `METHODS`, as an iterator of its events.

    A local search takes a `seed`, a number of `restarts`, and a `start` whose queens may move.
    Hill climbing may make so many `sideways` moves in a row.

    >>> events = search(8)
    >>> next(event.solution for event in events if event.solution), events.tries
    (Solution([0, 4, 7, 5, 2, 6, 1, 3]), 876)
    """
    given = classic(board)
    if start is not None and not isinstance(start, Board):
        start = Board.parse(start, size=given.n)
    limits = whole("sideways", sideways, 0, MAX_32), whole("restarts", restarts, 0, MAX_32)
    native = _native.Search(
        given._native,
        method,
        None if start is None else start._native,
        (by, whole("seed", seed), *limits),
        words(lang, coords),
    )
    return Search(native, f"{method}, N = {given.n}")
