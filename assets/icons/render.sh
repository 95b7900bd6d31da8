#!/bin/sh
# Renders the PNGs that windows show. Run it after changing an SVG. It needs Debian's librsvg2-bin.
set -eu
cd "$(dirname "$0")"
for icon in *.svg; do
    rsvg-convert --width 128 --height 128 --output "${icon%.svg}.png" "$icon"
done
cp parlor.png ../../crates/engine/runtime/icon.png
