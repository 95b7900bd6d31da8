#!/usr/bin/env python3
"""Cuts the embedded fonts down to the characters that Parlor uses.

Run it after adding Chinese text to a message. It needs `pip install fonttools` and Debian's
fonts-inter and fonts-noto-cjk; pass another folder that holds the same files as its argument.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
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
    font.save(ROOT / target)
    print(f"{target}: {(ROOT / target).stat().st_size // 1024} KB")


def characters_in(*patterns):
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return set("".join(path.read_text(encoding="utf-8") for path in files)) - set(LATIN) - {"\n"}


common = characters_in("crates/engine/app/messages/*.ftl", "crates/online/messages/*.ftl") | set(CHINESE_EXTRAS)
chinese_fonts = {"crates/engine/app/fonts/chinese": common}
for messages in sorted(ROOT.glob("assets/messages/zh/*.ftl")):
    chinese_fonts[f"assets/fonts/{messages.stem}"] = characters_in(f"assets/messages/*/{messages.name}") - common
for weight, inter, noto in [("regular", "Medium", "Regular"), ("bold", "Bold", "Bold")]:
    cut(f"Inter-{inter}.otf", f"crates/engine/canvas/fonts/latin-{weight}.otf", LATIN, ["kern", "tnum"])
    for name, chinese in chinese_fonts.items():
        cut(f"NotoSansCJK-{noto}.ttc", f"{name}-{weight}.otf", "".join(chinese), [], SIMPLIFIED_CHINESE_FACE)
