#!/usr/bin/env bash
# Plays in a real window under Xvfb: fast keys, a kill, Continue, a pause that sleeps, and the Chinese title.
# Usage: MAZEWING=target/debug/mazewing tests/e2e/window.sh
set -euo pipefail

if [[ -z ${IN_XVFB:-} ]]; then
  IN_XVFB=1 exec xvfb-run -a -s "-screen 0 1400x1000x24" "$0"
fi
mazewing=$(realpath "${MAZEWING:?set MAZEWING to the path of the binary}")
scratch=$(mktemp -d)
game=
trap 'stop; rm -rf "$scratch"' EXIT
cd "$scratch"
export MAZEWING_HOME=$scratch/home LC_ALL=C.UTF-8 LANGUAGE=
unset WAYLAND_DISPLAY

stop() {
  [[ -z $game ]] || kill -9 "$game" 2>/dev/null || true
  wait 2>/dev/null
}

# eventually WHAT COMMAND...
eventually() {
  for _ in {1..300}; do
    "${@:2}" && return
    sleep 0.2
  done
  echo "window: it never came about that $1" >&2
  exit 1
}

# The processor time that the game has used, in ticks.
ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }

is_asleep() {
  local before
  before=$(ticks)
  sleep 1.5
  [[ $(ticks) == "$before" ]]
}

start() {
  "$mazewing" "$@" >said &
  game=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name Mazewing)
  xdotool windowfocus --sync "$window"
}

has_saved() { grep -qsE "\"moves\": ?\"([0-9]+[a-d]){$1}\"" home/save*; }
has_chinese_title() { [[ $(xdotool getwindowname "$window") == *迷宫游戏之酒醉的蝴蝶* ]]; }

# One corridor that winds down the page, so the keys are known without a solver.
{
  echo "9 32"
  printf '%s\n' "################################" "S                              #" \
    "############################## #" "#                              #" "# ##############################" \
    "#                              #" "############################## #" "#                              E" \
    "################################"
} >winding.txt
keys=()
for run in Right:30 Down:2 Left:29 Down:2 Right:29 Down:2 Right:1; do
  for _ in $(seq "${run#*:}"); do keys+=("${run%:*}"); done
done

start play winding.txt
sleep 3
xdotool key --delay 8 Up "${keys[@]:0:50}"
eventually "fifty moves were saved" has_saved 50
xdotool key Escape
eventually "the paused game used no processor" is_asleep
stop

LANGUAGE=zh_CN start
eventually "the title was Chinese" has_chinese_title
eventually "the start screen used no processor" is_asleep
xdotool key Return
sleep 3
xdotool key --delay 8 space "${keys[@]:50}"
eventually "the resumed game was won" grep -q "solved in 95 moves" said
echo "window: all holds"
