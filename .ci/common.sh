# Sourced by the checks in this folder. They need Rust, and Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CARGO_TERM_COLOR=never CARGO_INCREMENTAL="${CARGO_INCREMENTAL:-0}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

step() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS"; }

fail() {
    echo "error: $1" >&2
    exit 1
}

install_packages() {
    local missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ "${#missing[@]}" -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

wait_for() {
    for _ in $(seq 240); do
        "$@" && return
        sleep 0.5
    done
    fail "gave up waiting for: $*"
}

install_browser() {
    command -v "${CHROMIUM:-chromium}" >/dev/null || install_packages chromium
    command -v npm >/dev/null || install_packages nodejs npm
    npm ci --prefix apps/web/tests --no-audit --no-fund
}

# Makes Cargo able to build for another system. Where rustup cannot add its target, conda-forge has a toolchain with it.
use_toolchain_for() {
    local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/parlor/rust-1.96"
    if [ ! -d "$prefix/lib/rustlib/$1" ]; then
        timeout 60 rustup target add "$1" 2>/dev/null && return
        micromamba create -y -q -p "$prefix" -c conda-forge rust=1.96.0 \
            rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin}=1.96.0
    fi
    export PATH="$prefix/bin:$PATH" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/browser"
}

cargo_for() (
    use_toolchain_for "$1"
    cargo "${@:2}"
)

# Builds the programs into $CARGO_TARGET_DIR/debug. Naming a test gives the libraries the features that
# `cargo test --workspace` does, so that neither builds them again.
build_programs() {
    cargo build --locked --workspace --bins --test launcher
}
