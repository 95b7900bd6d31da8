# Sourced by the checks in this folder. They need Rust, and Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CARGO_TERM_COLOR=never CARGO_INCREMENTAL="${CARGO_INCREMENTAL:-0}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
cache="${XDG_CACHE_HOME:-$HOME/.cache}/parlor"
windows_packages=(gcc-mingw-w64-x86-64-win32 wine wine64 icoutils unzip xvfb xdotool imagemagick)

# A linker that runs out of disk space says only "Bus error", so each step says how much is left.
step() { printf '\n== %s (%d s in, %s free)\n' "$1" "$SECONDS" "$(df -h --output=avail . | tail -n 1 | tr -d ' ')"; }

fail() {
    echo "error: $1" >&2
    exit 1
}

# Checks run side by side, so whatever installs something takes a turn. The lock lasts as long as the subshell.
take_turn() {
    mkdir -p "$cache"
    exec 9>"$cache/$1.lock"
    flock 9
}

install_packages() (
    take_turn packages
    local missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ "${#missing[@]}" -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq 9>&-
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" 9>&-
)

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

# Takes a target from conda-forge, with a toolchain and so a target folder of its own, or from rustup if there is no micromamba.
install_target() (
    take_turn toolchain
    local prefix="$cache/rust-1.96"
    [ ! -d "$prefix/lib/rustlib/$1" ] || return 0
    if [ ! -d "$prefix/lib/rustlib/src" ]; then
        if ! command -v micromamba >/dev/null; then
            rustup target add "$1"
            return
        fi
        micromamba create -y -q -p "$prefix" -c conda-forge {rust,rust-src}=1.96.0 \
            rust-std-{wasm32-unknown-unknown,aarch64-apple-darwin}=1.96.0
    fi
    [ -d "$prefix/lib/rustlib/$1" ] || PATH="$prefix/bin:$PATH" build_standard_library "$1" "$prefix/lib/rustlib"
)

# Builds it for a target, unoptimised, and puts it in a toolchain's folder of targets.
build_standard_library() (
    scratch="$(mktemp -d)" || exit
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
    cargo init --quiet --lib --vcs none --name empty
    RUSTC_BOOTSTRAP=1 CARGO_PROFILE_RELEASE_OPT_LEVEL=0 \
        cargo build --release -Zbuild-std --target "$1" --target-dir target
    mkdir -p "$1/lib"
    mv "target/$1"/release/deps/*.{rlib,rmeta} "$1/lib"
    mv "$1" "$2"
)

# Makes Cargo able to build for another system.
use_toolchain_for() {
    install_target "$1"
    if [ -d "$cache/rust-1.96/lib/rustlib/$1" ]; then
        export PATH="$cache/rust-1.96/bin:$PATH" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/browser"
    fi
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

# Makes the archive for Windows in a folder, and prints its path.
build_windows_archive() {
    install_packages "${windows_packages[@]}" >&2
    cargo_for x86_64-pc-windows-gnu archive --target x86_64-pc-windows-gnu --profile unoptimised --out "$1"
}
