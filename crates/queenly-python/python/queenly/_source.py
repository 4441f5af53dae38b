"""Text, files, lists and arrays, as what the library's reader takes."""

from __future__ import annotations

import json
import os
import sys
import warnings
from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import NamedTuple, SupportsIndex, Union

from ._arguments import optional
from ._errors import InputError, ReadingWarning

Readable = Union[str, bytes, "os.PathLike[str]", Iterable[object]]


class Source(NamedTuple):
    data: bytes
    is_value: bool
    """Whether it was made from Python's own lists, and was not typed or printed."""
    format: str | None
    base: int | None


def source(value: object, format: str | None = None, base: int | None = None) -> Source:
    base = optional("base", base, 0, 1)
    if isinstance(value, os.PathLike):
        value = Path(value).read_bytes()
    if isinstance(value, str):
        # One number is a list of columns, a digit a row.
        format = format or ("columns" if value.strip().isdecimal() else None)
        value = value.encode(errors="replace")
    if isinstance(value, bytes):
        return Source(value, False, format, base)
    items = plain(value)
    if not isinstance(items, list):
        text = json.dumps(items)
    elif any(isinstance(item, (list, dict)) for item in items):
        # With an item a line, the line that a message names is the item's number.
        text = "[" + ",\n".join(map(json.dumps, items)) + "]"
    else:
        text = json.dumps(items)
    return Source(text.encode(), True, format, base)


def plain(value: object) -> object:
    """`value` in JSON's types. NumPy's arrays and scalars are known by their `tolist`."""
    if type(value) is int or value is None or isinstance(value, str):
        return value
    for conversion in ("_plain", "tolist"):
        if hasattr(value, conversion):
            return plain(getattr(value, conversion)())
    if isinstance(value, SupportsIndex):
        return int(value)
    if isinstance(value, float):
        if not value.is_integer():
            raise InputError(f"a board holds whole numbers, not {value}")
        return int(value)
    if isinstance(value, Mapping):
        if all(isinstance(key, str) for key in value):
            return {key: plain(item) for key, item in value.items()}
        return [plain(pair) for pair in value.items()]
    if isinstance(value, Set) and all(isinstance(item, SupportsIndex) for item in value):
        raise TypeError("a set of columns has no order: give a list")
    if isinstance(value, Iterable):
        return [plain(item) for item in value]
    raise TypeError(f"{value!r} is not a board: give a size, a Board, a list of columns or text")


def warn(doubts: Iterable[str]) -> None:
    """Warn of the reader's choices, at the nearest line outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for doubt in doubts:
        warnings.warn(doubt, ReadingWarning, stacklevel=level)
