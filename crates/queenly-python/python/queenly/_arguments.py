"""Numbers, squares and wording, checked on their way to the native module."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Literal, SupportsIndex, Union

from ._errors import InputError

Square = tuple[int, int]
SquareLike = Union[str, Iterable[SupportsIndex]]
Squares = Union[str, Iterable[SquareLike]]
Lang = Literal["en", "zh"]
Coords = Literal["chess", "0", "1", 0, 1]

MAX_SIZE = 100_000_000
MAX_32 = 2**32 - 1
MAX_64 = 2**64 - 1


def whole(name: str, value: object, least: int = 0, most: int = MAX_64) -> int:
    """`value` as an int, which NumPy's integers are too."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}")
    return number


def optional(name: str, value: object, least: int = 0, most: int = MAX_64) -> int | None:
    return None if value is None else whole(name, value, least, most)


def board_size(value: object) -> int:
    return whole("a board's size", value, 1, MAX_SIZE)


def seconds(name: str, value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise InputError(f"{name} must be a number of seconds above 0, not {value}")
    return value


def square(value: SquareLike) -> str | Square:
    if isinstance(value, str):
        return value
    numbers = list(value) if isinstance(value, Iterable) else []
    if len(numbers) != 2:
        raise InputError(
            f"{value!r} is not a square: give a name such as 'b4', or (row, column)."
            " Board.parse takes a list of columns"
        )
    return whole("a row", numbers[0]), whole("a column", numbers[1])


def squares(values: Squares) -> list[str | Square]:
    """Squares from names and pairs, or from one text such as "b4, d5"."""
    if isinstance(values, str):
        return list(values.replace(",", " ").split())
    return [square(value) for value in values]


def words(lang: Lang = "en", coords: Coords = "chess") -> tuple[str, str]:
    return lang, str(coords)
