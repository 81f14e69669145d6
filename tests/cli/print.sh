#!/usr/bin/env bash
# Books.
. "$(dirname "$0")/lib.sh"

# Fontconfig never frees its configuration.
echo leak:libfontconfig >leaks
export LSAN_OPTIONS=suppressions=$PWD/leaks:print_suppressions=0

pages() { pdfinfo "$1" | sed -n 's/^Pages: *//p'; }
digits_on() { pdftotext -f "$1" -l "$1" -layout book.pdf - | grep -v '[A-Za-z]' | tr -dc 1-9; }

ninefold generate -n 12 --seed 7 --difficulty medium >twelve
expect 0 '' ninefold print --no-answers --per-page 6 --paper letter -o book.pdf twelve
holds [ "$(pages book.pdf)" = 2 ]
holds grep -q '612 x 792' <(pdfinfo book.pdf)
holds [ "$(pdftotext book.pdf - | grep -ci medium)" = 12 ]

expect 0 '' ninefold print --per-page 1 -o book.pdf "$unique"
holds grep -q A4 <(pdfinfo book.pdf)
holds grep -q "^${unique//./}" <(digits_on 1)
holds grep -q "^1$solution" <(digits_on "$(pages book.pdf)")
holds [ "$(pdffonts book.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" = yes ]

expect 0 '' ninefold print --title 'Été <b> & (more)' -o book.pdf twelve
holds grep -qF 'Été <b> & (more)' <(pdftotext book.pdf -)
expect 0 '' ninefold print --no-answers --per-page 6 -o page.svg twelve
holds [ "$(grep -l '<svg' page*.svg | wc -l)" = 2 ]
expect 0 '' ninefold print --no-answers -o page.png "$unique"
holds grep -q PNG page*.png

expect 1 '' ninefold print -o book.pdf "$unique" "$two"
said 'left out: more than one solution'
cp book.pdf before
expect 1 '' ninefold print -o book.pdf "$none"
holds cmp book.pdf before
expect 2 '' ninefold print -o book.doc "$unique"
expect 2 '' ninefold print -o missing/book.pdf "$unique"
said 'cannot write'
