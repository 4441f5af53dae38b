# Sourced by each CI script: installs what is missing, and fails if it cannot.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# step COMMAND...: says what runs and when, and runs it.
step() {
    echo "== $* (at $SECONDS s)"
    "$@"
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# need_packages NAME...: Debian packages.
need_packages() {
    local name missing=()
    for name in "$@"; do
        dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' || missing+=("$name")
    done
    [ ${#missing[@]} = 0 ] && return
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# with_target TRIPLE COMMAND...: runs a command with a Rust that has that target's standard library:
# the one on PATH if it has it (`rustup target add`), else conda-forge's build of our oldest Rust.
with_target() {
    local target=$1 prefix=${XDG_CACHE_HOME:-$HOME/.cache}/queenly/rust-1.94.0
    shift
    if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
        "$@"
        return
    fi
    if [ ! -d "$prefix/lib/rustlib/$target" ]; then
        command -v micromamba >/dev/null || {
            echo "Rust lacks $target: run 'rustup target add $target', or install micromamba" >&2
            return 1
        }
        micromamba create -y -q -p "$prefix" --override-channels -c conda-forge rust=1.94.0 \
            rust-std-wasm32-unknown-unknown=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0
    fi
    PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$PWD/target/cross "$@"
}
