#!/bin/sh
# Takes the front page's pictures. Run it when a game's look changes. It needs Debian's webp.
set -eu
cd "$(dirname "$0")"
folder="$(mktemp -d)"
trap 'rm -rf "$folder"' EXIT

take() {
    game="$1"
    shift
    cargo run --quiet --release --manifest-path ../../Cargo.toml --bin "$game" -- \
        --headless --autoplay --lang en --size 768x432 --screenshot "$folder/$game.png" "$@"
    cwebp -quiet -q 88 -sharp_yuv "$folder/$game.png" -o "static/pictures/$game.webp"
}

take fireball --seed 2 --ticks 800 --mode warlock --bots 7 --level hard
take breakout --seed 20261231 --ticks 500 --mode daily
take craps --seed 3 --ticks 300 --mode casino
take homeward --seed 3 --ticks 900 --mode race
take guanpai --seed 3 --ticks 500
