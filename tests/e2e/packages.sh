#!/usr/bin/env bash
# Checks that each way to get Mazewing gives a program that works outside the checkout, and that another crate can
# use the published library. The Git install sees the last commit only.
# Usage: tests/e2e/packages.sh [crates] [path] [git]     (all three by default)
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export MAZEWING_HOME=$scratch/home
version=$(cargo pkgid --manifest-path "$root/Cargo.toml" | sed 's/.*[#@]//')
libraries=(mazewing-{core,draw,files,game,editor,inside,app})

# Every build shares the checkout's compiled dependencies, which is why all have the usual features and the debug
# profile. What they produce goes elsewhere, so target/debug/mazewing stays as it is.
export CARGO_BUILD_BUILD_DIR=${CARGO_TARGET_DIR:-$root/target}
export CARGO_TARGET_DIR=$scratch/target
quickly=(--config 'profile.dev.incremental=false')
for library in "${libraries[@]}"; do
  quickly+=(--config "profile.dev.package.$library.opt-level=0")
done

fail() {
  echo "packages: $*" >&2
  exit 1
}

# holds WHAT NEEDLE HAYSTACK
holds() {
  [[ $3 == *"$2"* ]] || fail "$1: no \"$2\" in: $3"
}

# works WHAT PROGRAM: each part of the program that carries a file of its own is run once.
works() (
  local what=$1 mazewing=$2
  cd "$(mktemp -d "$scratch/use.XXXX")"
  holds "$what" "mazewing $version" "$("$mazewing" --version)"
  printf '#####\n#S# #\n#  E#\n#####\n' >small.txt
  holds "$what" "solved in 3 moves" "$("$mazewing" solve small.txt)"
  "$mazewing" generate --mask-text A --size 12 --seed 1 --title Fonts -o maze.pdf
  holds "$what" "%PDF" "$(head -c 4 maze.pdf)"
  "$mazewing" extras share >/dev/null
  cmp share/applications/mazewing.desktop "$root/assets/mazewing.desktop" || fail "$what: another desktop entry"
  holds "$what" "Exit status" "$(env -u DISPLAY -u WAYLAND_DISPLAY "$mazewing" 2>&1 || true)"
  holds "$what" "找到了钻石" "$(win_in_a_terminal "$mazewing")"
  echo "packages: the program from $what works"
)

# The words of the game are compiled in from files, so a game is played in the second language.
win_in_a_terminal() {
  python3 - "$1" <<'PYTHON'
import os, pty, re, signal, sys

signal.alarm(60)
child, terminal = pty.fork()
if child == 0:
    os.environ.update(TERM="xterm", LC_ALL="zh_CN.UTF-8", LANGUAGE="zh_CN")
    os.execv(sys.argv[1], [sys.argv[1], "play", "--terminal", "small.txt"])
seen = b""
for awaited, keys in ((b"0:00", b"sdd"), (b"Enter", b"q")):
    while awaited not in seen:
        seen += os.read(terminal, 65536)
    os.write(terminal, keys)
os.waitpid(child, 0)
sys.stdout.buffer.write(re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]", b"", seen))
PYTHON
}

# The crates are unpacked into one workspace with an outside crate, and stand in for the registry's.
check_crates() {
  cargo package --manifest-path "$root/Cargo.toml" --workspace --locked --allow-dirty --no-verify --quiet
  local unpacked=$scratch/unpacked crate
  mkdir -p "$unpacked/outside/src"
  for crate in mazewing "${libraries[@]}"; do
    tar -xzmf "$CARGO_TARGET_DIR/package/$crate-$version.crate" -C "$unpacked"
    grep -q "Permission is hereby granted" "$unpacked/$crate-$version/LICENSE-MIT" || fail "$crate lacks the MIT licence"
    grep -q "Apache License" "$unpacked/$crate-$version/LICENSE-APACHE" || fail "$crate lacks the Apache licence"
  done
  cp "$root/Cargo.lock" "$unpacked"
  {
    printf '[workspace]\nmembers = ["mazewing*", "outside"]\nresolver = "3"\n\n[patch.crates-io]\n'
    for crate in "${libraries[@]}"; do
      echo "$crate = { path = \"$crate-$version\" }"
    done
    sed -n '/^\[profile/,$p' "$root/Cargo.toml"
  } >"$unpacked/Cargo.toml"
  cat >"$unpacked/outside/Cargo.toml" <<TOML
[package]
name = "outside"
version = "0.0.0"
edition = "2024"

[dependencies]
mazewing-core = "$version"
mazewing-files = "$version"
TOML
  cat >"$unpacked/outside/src/main.rs" <<'RUST'
use mazewing_core::{Recipe, Solver};
use mazewing_files::{Format, WriteOptions, to_text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = Recipe::new(6, 9).seed(7).generate()?;
    let mut options = WriteOptions::default();
    options.route = Solver::Bfs.solve(&maze)?.into_route();
    print!("{}", to_text(&maze, Format::Unicode, &options)?);
    Ok(())
}
RUST
  cargo build --manifest-path "$unpacked/Cargo.toml" --workspace "${quickly[@]}"
  local mazewing=$CARGO_TARGET_DIR/debug/mazewing
  works "the packaged crates" "$mazewing"
  "$mazewing" generate --rows 6 --cols 9 --seed 7 --format native | "$mazewing" solve - --format unicode 2>/dev/null |
    cmp - <("$CARGO_TARGET_DIR/debug/outside") || fail "the outside crate and the program draw different mazes"
  echo "packages: an outside crate can use the library"
}

check_path() {
  cargo install --path "$root" --locked --debug --root "$scratch/path"
  works "cargo install --path" "$scratch/path/bin/mazewing"
}

# The repository also holds the benchmark and the fuzz targets, so the package has to be named.
check_git() {
  cargo install --git "file://$root" mazewing --locked --debug --root "$scratch/git" "${quickly[@]}"
  works "cargo install --git" "$scratch/git/bin/mazewing"
}

(($#)) || set -- path crates git
cd "$scratch"
for way in "$@"; do
  case $way in
    crates) check_crates ;;
    path) check_path ;;
    git) check_git ;;
    *) fail "no such check: $way" ;;
  esac
done
