#!/usr/bin/env python3
"""Cuts the embedded fonts down to the characters that Parlor uses.

Run it after adding Chinese text to a message. It needs `pip install fonttools` and Debian's
fonts-inter and fonts-noto-cjk; pass another folder that holds the same files as its argument.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
SOURCES = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
SIMPLIFIED_CHINESE_FACE = 2

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—‘’“”•…€−≈≤≥←↑→↓▶◀▲▼★☆✓✗∞"
# Chinese punctuation, the card suits, and the language's name for itself.
CHINESE_EXTRAS = "，。、：；！？（）《》「」·～♠♥♣♦简体中文"


def cut(source, target, characters, features, face=-1):
    path = next(SOURCES.rglob(source), None) or sys.exit(f"{source} is not under {SOURCES}")
    font = TTFont(path, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=features, notdef_outline=True, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "DSIG"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.save(HERE / target)
    print(f"{target}: {(HERE / target).stat().st_size // 1024} KB")


messages = "".join(path.read_text(encoding="utf-8") for path in (HERE.parent / "messages").rglob("*.ftl"))
chinese = "".join(set(messages + CHINESE_EXTRAS) - set(LATIN) - {"\n"})
for weight, inter, noto in [("regular", "Medium", "Regular"), ("bold", "Bold", "Bold")]:
    cut(f"Inter-{inter}.otf", f"latin-{weight}.otf", LATIN, ["kern", "tnum"])
    cut(f"NotoSansCJK-{noto}.ttc", f"chinese-{weight}.otf", chinese, [], SIMPLIFIED_CHINESE_FACE)
