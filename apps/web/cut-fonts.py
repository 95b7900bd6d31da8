#!/usr/bin/env python3
"""Cuts Noto Sans CJK into the files that a page fetches for characters that its game lacks.

Each has 1,024 code points, so a typed name costs a few small downloads. The runs must be those of
FONT_SLICES in crates/web/js/page.js. It needs `pip install fonttools` and Debian's fonts-noto-cjk.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
SIMPLIFIED_CHINESE_FACE = 2
# Latin, Greek and Cyrillic; symbols; kana and punctuation; the unified ideographs; full-width forms.
RUNS = [(0, 1), (8, 9), (12, 12), (19, 39), (63, 63)]

for number in (number for first, last in RUNS for number in range(first, last + 1)):
    font = TTFont(SOURCE, fontNumber=SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "DSIG"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=range(number << 10, (number + 1) << 10))
    subsetter.subset(font)
    font.save(Path(__file__).resolve().parent / "static" / "fonts" / f"{number}.otf")
