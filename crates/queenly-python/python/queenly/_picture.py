"""Pictures and animations, as files and in a notebook."""

from __future__ import annotations

import base64
import os
from pathlib import Path
from typing import SupportsIndex, Union

from . import _native
from ._arguments import MAX_32, whole
from ._errors import InputError

File = Union[str, "os.PathLike[str]"]


class Picture:
    """A still picture. A notebook shows it."""

    __slots__ = ("_native",)

    def __init__(self, native: _native.Picture, width: SupportsIndex | None = None) -> None:
        pixels = None if width is None else whole("width", width, 1, MAX_32)
        self._native = native if pixels is None else native.with_width(pixels)

    def svg(self) -> str:
        """The picture as SVG."""
        return self._native.svg()

    def png(self) -> bytes:
        """The picture as a PNG file."""
        return self._native.png()

    def pdf(self) -> bytes:
        """The picture as a PDF file. A set of puzzles takes pages of A4."""
        return self._native.pdf()

    def save(self, file: File) -> None:
        """Write a file whose name ends in .svg, .png or .pdf."""
        path = Path(file)
        kinds = {".svg": lambda: self.svg().encode(), ".png": self.png, ".pdf": self.pdf}
        if path.suffix.lower() not in kinds:
            raise InputError(f"a picture is saved as .svg, .png or .pdf, not as {path.name!r}")
        path.write_bytes(kinds[path.suffix.lower()]())

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return "<queenly.Picture>"


class Animation:
    """A search in motion. A notebook plays it."""

    __slots__ = ("_gif", "_title")

    def __init__(self, gif: bytes, title: str) -> None:
        self._gif, self._title = gif, title

    def gif(self) -> bytes:
        """The animation as a GIF file that loops."""
        return self._gif

    def save(self, file: File) -> None:
        """Write a file whose name ends in .gif."""
        path = Path(file)
        if path.suffix.lower() != ".gif":
            raise InputError(f"an animation is saved as .gif, not as {path.name!r}")
        path.write_bytes(self._gif)

    def _repr_html_(self) -> str:
        data = base64.b64encode(self._gif).decode()
        return f'<img src="data:image/gif;base64,{data}" alt="{self._title}">'

    def __repr__(self) -> str:
        return f"<queenly.Animation: {self._title}>"
