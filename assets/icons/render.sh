#!/bin/sh
# Renders the PNGs that windows show, and the icons for Windows and macOS. Run it after changing an SVG.
# It needs Debian's librsvg2-bin and icoutils.
set -eu
cd "$(dirname "$0")"
sizes="$(mktemp -d)"
trap 'rm -rf "$sizes"' EXIT
for icon in *.svg; do
    name="${icon%.svg}"
    for size in 16 24 32 48 128 256 512; do
        rsvg-convert --width "$size" --height "$size" --output "$sizes/$size.png" "$icon"
    done
    cp "$sizes/128.png" "$name.png"
    cp "$sizes/512.png" "$name.512.png"
    (cd "$sizes" && icotool --create 16.png 24.png 32.png 48.png --raw 256.png) >"$name.ico"
done
cp parlor.png ../../crates/engine/runtime/icon.png
