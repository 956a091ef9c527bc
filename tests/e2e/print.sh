#!/usr/bin/env bash
# Checks pictures, pages and books with other people's readers: Poppler, qpdf, librsvg and, if it is there, ZBar.
# Usage: MAZEWING=target/debug/mazewing tests/e2e/print.sh
set -euo pipefail

mazewing=$(realpath "${MAZEWING:?set MAZEWING to the path of the binary}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export MAZEWING_HOME=$scratch/home

fail() {
  echo "print: $*" >&2
  exit 1
}

# holds WHAT NEEDLE HAYSTACK
holds() {
  [[ $3 == *"$2"* ]] || fail "$1: no \"$2\" in: $3"
}

sound() {
  qpdf --check "$1" >/dev/null || fail "qpdf finds fault with $1"
  local complaints
  complaints=$(pdftoppm -r 20 "$1" rendered 2>&1)
  [[ -z $complaints ]] || fail "Poppler complains of $1: $complaints"
  pdffonts "$1" | awk 'NR > 2 && $(NF - 4) != "yes" { exit 1 }' || fail "$1 has a font that is not embedded"
}

route() {
  "$mazewing" solve "$1" --json | grep -o '"path":.*\]\]'
}

for kind in "--shape "{square,hex,triangle,circle,octagon} "--weave 50" "--floors 3" "--keys 2" "--mask-text A" --blocks; do
  read -ra flags <<<"$kind"
  "$mazewing" generate "${flags[@]}" --size 13 --seed 1 -o maze.mzw
  "$mazewing" solve maze.mzw -o maze.svg >/dev/null
  rsvg-convert maze.svg -o drawn.png || fail "librsvg cannot draw $kind"
  "$mazewing" convert maze.mzw --caption --answer-page --theme garden -o maze.pdf
  sound maze.pdf
done

while read -r paper size; do
  "$mazewing" generate --size 8 --seed 1 --paper "$paper" -o paper.pdf
  holds "--paper $paper" "$size pts" "$(pdfinfo paper.pdf)"
done <<'SIZES'
a4 595.276 x 841.89
a5 419.528 x 595.276
letter 612 x 792
tabloid 792 x 1224
a2 1190.55 x 1683.78
6x9 432 x 648
7x10in 504 x 720
SIZES

for kind in "--size 24" "--size 31 --blocks"; do
  read -ra flags <<<"$kind"
  "$mazewing" generate "${flags[@]}" --seed 2 -o square.mzw
  "$mazewing" convert square.mzw --title "Week 3" --name-line --caption -o square.pdf
  "$mazewing" convert square.mzw -o square.svg
  pdftoppm -r 150 -png -singlefile square.pdf printed
  rsvg-convert square.svg -o drawn.png
  expected=$(route square.mzw)
  for picture in printed.png drawn.png; do
    [[ $(route "$picture") == "$expected" ]] || fail "$picture of $kind has another route"
  done
done

book=(book --count 10 --difficulty 2..6 --per-page 4 --shapes "square,hex,triangle,circle,octagon" --seed 3)
book+=(--title '<b> & (x)' --name-line --gutter 8mm --base-url https://example.org/play)
"$mazewing" "${book[@]}" -o book.pdf
"$mazewing" "${book[@]}" -o again.pdf
cmp book.pdf again.pdf || fail "one seed gave two books"
sound book.pdf
holds "the count of pages" "Pages: 7" "$(pdfinfo book.pdf | tr -s ' ')"
holds "the title page" '<b> & (x)' "$(pdftotext -l 1 book.pdf -)"
holds "the answers" "Maze 10" "$(pdftotext -f 7 book.pdf -)"
mapfile -t codes < <(pdftotext book.pdf - | grep -o 'MZ[0-9A-Z]*' | sort -u)
((${#codes[@]} == 10)) || fail "the book has ${#codes[@]} different codes, not 10"
grades=$(for code in "${codes[@]}"; do "$mazewing" info "$code" --json | grep -o '"difficulty":[0-9]*'; done | cut -d: -f2 | sort | xargs)
[[ $grades == "2 2 3 3 4 4 5 5 6 6" ]] || fail "the printed codes have the grades $grades"

if command -v zbarimg >/dev/null; then
  pdftoppm -r 200 -f 3 -l 5 -png book.pdf scanned
  scanned=$(zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable scanned-*.png)
  for code in "${codes[@]}"; do
    holds "the QR codes" "https://example.org/play#$code" "$scanned"
  done
else
  echo "print: no zbarimg, so QR codes are not scanned"
fi

"$mazewing" generate --size 100 --seed 4 --tiles 2x2 -o poster.pdf
sound poster.pdf
holds "the last tile" "Row 2 of 2, column 2 of 2" "$(pdftotext -f 4 poster.pdf -)"

printf '\xef\xbb\xbfZoë\r\nAnna Lee\r\n\r\nNoah\r\n' >class.txt
"$mazewing" book --words class.txt --no-answers --seed 1 -o class.pdf
sound class.pdf
holds "a page for each name" "Pages: 3" "$(pdfinfo class.pdf | tr -s ' ')"

"$mazewing" book --count 12 --difficulty 1..3 --masks all --stories all --mix plain,keys --goal-picture drawn.png \
  --story-line "Find the way" --title "Rainy Days" --copyright "© Ann" --blank-backs --certificate --no-codes \
  --paper 8.5x11 --kdp --cover cover.pdf --seed 1 -o kdp.pdf
sound kdp.pdf
sound cover.pdf
for words in "© Ann" "Find the way" "Fetch a key" "all 12 mazes"; do
  holds "a book for KDP" "$words" "$(pdftotext kdp.pdf -)"
done
[[ $(pdfimages -list kdp.pdf) != *smask* ]] || fail "a book for KDP has transparency"
holds "a cover for 32 pages" "1247.19 x 810 pts" "$(pdfinfo cover.pdf)"

"$mazewing" generate --mask cat --size 10 --seed 1 --format laser -o laser.svg
rsvg-convert laser.svg -o drawn.png || fail "librsvg cannot draw the outlines for a laser"

if message=$("$mazewing" book --count 2 --seed 5 --title 迷宫乐园 --language zh-CN -o chinese.pdf 2>&1); then
  sound chinese.pdf
  holds "a Chinese title" 迷宫乐园 "$(pdftotext chinese.pdf -)"
else
  [[ -z $(fc-list :lang=zh-cn) ]] || fail "the system's Chinese font was not found: $message"
  holds "with no Chinese font" "U+8FF7" "$message"
fi

if message=$("$mazewing" book --count 1 --title $'\xf4\x8f\xbf\xbd' -o box.pdf 2>&1) || [[ -e box.pdf ]]; then
  fail "a character that no font has was printed"
fi
holds "a missing character" "U+10FFFD" "$message"

echo "print: all is well"
