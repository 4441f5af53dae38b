"""Makes captions.otf: the part of Noto Sans CJK SC that the captions of pictures use.

Usage: python3 subset.py [NotoSansCJK-Regular.ttc]
It needs fonttools from PyPI. The default font is that of Debian's fonts-noto-cjk.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

HERE = Path(__file__).resolve().parent
SOURCES = [HERE.parent / "src", HERE.parent.parent / "queenly/src/explain"]
DEBIAN_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"


def characters() -> str:
    files = [file for folder in SOURCES for file in folder.rglob("*.rs")]
    ascii_characters = "".join(map(chr, range(32, 127)))
    return ascii_characters + "".join(file.read_text(encoding="utf-8") for file in files)


def simplified_chinese(path: str) -> TTFont:
    fonts = TTCollection(path, recalcTimestamp=False).fonts
    return next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")


def main() -> None:
    font = simplified_chinese(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FONT)
    # Name 0 is the copyright notice, and 13 and 14 state the licence.
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters())
    subsetter.subset(font)
    font.save(HERE / "captions.otf")


if __name__ == "__main__":
    main()
