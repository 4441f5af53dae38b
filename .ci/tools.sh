# Sourced by each CI script: installs what is missing, and fails if it cannot.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/queenly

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

# conda_forge FOLDER PACKAGE...: installs conda-forge's packages in that folder of the cache, once.
conda_forge() {
    local prefix=$cache/$1
    shift
    [ "$(cat "$prefix/.asked" 2>/dev/null)" = "$*" ] && return
    command -v micromamba >/dev/null || {
        echo "install micromamba, or else these: $*" >&2
        return 1
    }
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$@"
    echo "$*" >"$prefix/.asked"
}

# with_target TRIPLE COMMAND...: runs a command with a Rust that has that target's standard library:
# the one on PATH if it has it (`rustup target add`), else conda-forge's build of our oldest Rust.
with_target() {
    local target=$1
    shift
    if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
        "$@"
        return
    fi
    conda_forge rust-targets rust=1.94.0 \
        rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-pc-windows-msvc}=1.94.0
    PATH=$cache/rust-targets/bin:$PATH CARGO_TARGET_DIR=$PWD/target/cross "$@"
}
