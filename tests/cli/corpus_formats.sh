#!/usr/bin/env bash
# The public files of every format, as they are and as people save them.
. "$(dirname "$0")/lib.sh"
needs_corpus

unix() { sed '1s/^\xEF\xBB\xBF//; s/\r$//'; }
crlf() { sed 's/$/\r/'; }
cr() { tr '\n' '\r'; }
bom() { printf '\xEF\xBB\xBF' && cat; }
utf16() { crlf | iconv -f UTF-8 -t UTF-16; }
utf16be_gzip() { bom | iconv -f UTF-8 -t UTF-16BE | gzip; }
semicolons() { case $file in *.json*) cat ;; *) tr , ';' ;; esac; }
tabs() { case $file in *.json*) cat ;; *) tr , '\t' ;; esac; }
upper() { tr '[:lower:]' '[:upper:]' | sed 's/: FALSE/: false/'; }
lower() { tr '[:upper:]' '[:lower:]'; }
double_spaced() { echo && sed G; }
some_empty_rows() { awk '{ print } NR % 7 == 2 { print "" }'; }
titled() { printf 'My Sudoku puzzles, set 12\n\n' && cat; }
short_title() { echo Sudoku && cat; }

while IFS=$'\t' read -r file box puzzles none one several first; do
    path=$corpus/formats/$file
    size=$((${box/x/*}))
    ninefold convert --symbols 1-P "$path" >clean
    holds [ "$file $(wc -l <clean) $(head -1 clean)" = "$file $puzzles $first" ]
    ninefold solve "$path" >solved 2>/dev/null
    holds [ "$(ninefold check --answer solved "$path" | grep -c '^correct')" = "$one" ]
    holds [ "$file $(grep -c none solved) $(grep -c "^.\{$((size * size))\}$" solved) $(grep -c multiple solved)" = "$file $none $one $several" ]
    for variant in gzip crlf cr bom utf16 utf16be_gzip semicolons tabs upper lower double_spaced some_empty_rows titled short_title; do
        unix <"$path" | $variant >"$variant.$file"
        expect 0 "$(cat clean)" ninefold convert --symbols 1-P "$variant.$file"
    done
    for form in line grid marks csv json opensudoku; do
        [ "$form $file" = "opensudoku 6x6_sukaku216.txt" ] && continue
        ninefold convert --to $form "$path" >"$form.$file"
        expect 0 "$(cat clean)" ninefold convert --symbols 1-P "$form.$file"
    done
done < <(tail -n +2 "$corpus/formats/EXPECTED.tsv")

for set in 16x16_40pct 16x16_45pct 25x25_60pct; do
    ninefold solve --any "$corpus/puzzles/$set.txt" >answers
    holds [ "$(ninefold check --answer answers "$corpus/puzzles/$set.txt" | grep -c '^correct')" = 80 ]
done
