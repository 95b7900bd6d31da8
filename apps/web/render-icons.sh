#!/bin/sh
# Renders the icons of a home screen. Run it after changing parlor.svg. It needs Debian's librsvg2-bin.
set -eu
cd "$(dirname "$0")/static/icons"
svg=../../../../assets/icons/parlor.svg
for size in 192 512; do
    rsvg-convert --width "$size" --height "$size" --output "app-$size.png" "$svg"
done
# A phone cuts its own shape out of this one, so the tile fills it.
sed 's/x="4" y="4" width="120" height="120" rx="27"/width="128" height="128"/' "$svg" |
    rsvg-convert --width 512 --height 512 --output app-full.png
