#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

# Other columns pass through, and nothing in them becomes a formula.
printf 'id;Quiz;solution;note\n-5;%s;x;=SUM(A1)\n7;%s;;"@a ""b"""\n8;oops;;\n' "$unique" "$two" >table.csv
expect 2 "puzzle,solution,verdict,id,input_solution,note
$unique,$solution,unique,-5,x,'=SUM(A1)
$two,,multiple,7,,\"'@a \"\"b\"\"\"
oops,,invalid,8,," ninefold solve --to csv table.csv
said 'table.csv:4: '
printf '{"n":1.1,"board":"%s","tags":["a",null]}\n' "$two" >rows.jsonl
expect 0 "{\"puzzle\":\"$two\",\"count\":2,\"exact\":true,\"verdict\":\"multiple\",\"n\":1.1,\"tags\":[\"a\",null]}" ninefold count --to json rows.jsonl
expect 0 $'puzzle,column1,column3\n'"$unique,id7,9.0" ninefold convert --to csv <<<"id7 $unique 9.0"
wide=$unique$(printf ',a%.0s' {1..1025})
for text in "$wide" "puzzle,note"$'\n'"$wide"; do
    holds [ "$(ninefold count --to csv <<<"$text" 2>stderr | tail -1 | cut -d, -f4)" = invalid ]
    said 'more columns than the limit of 1024'
done
expect 2 '' ninefold count --to grid "$unique"

# What is ambiguous is refused with the option that settles it.
printf 'before,after\n%s,%s\n' "$unique" "$two" >both.csv
expect 2 '' ninefold solve both.csv
said --column
expect 1 multiple ninefold solve --column After both.csv
expect 0 "$solution" ninefold solve --column 1 both.csv
expect 2 invalid ninefold solve <<<"$unique $two"
said 'more than one puzzle on the line'
expect 1 multiple ninefold solve --column 2 <<<"$unique $two"
expect 0 "$unique" ninefold convert --column 1 <<<"before after"$'\n'"$unique $two"
expect 0 "$unique" ninefold convert --column 1 <<<"$unique|$two"
expect 0 "$two" ninefold convert --column 3 <<<"7:$unique:$two"
expect 2 '' ninefold solve --column absent both.csv
yes 1............... | head -16 >sixteen.txt
expect 2 '' ninefold count sixteen.txt
said --box
expect 0 "$(yes 72 | head -16)" ninefold count --box 2x2 sixteen.txt
expect 0 0 ninefold count --box 4x4 sixteen.txt
expect 0 288 ninefold count --from marks "$(printf '1234%.0s' {1..16})"
expect 0 0 ninefold count --box 3x2 "1............1${empty:0:22}"
expect 0 1+ ninefold count --limit 1 "1............1${empty:0:22}"
expect 2 invalid ninefold count --box 2x2 "$unique"

# Answers keep the input's symbols.
expect 0 "$(tr 1-9 A-I <<<"$solution")" ninefold solve "$(tr 1-9 a-i <<<"$unique")"
expect 0 "$(tr 1-9 a-i <<<"$solution")" ninefold solve --symbols a-i "$unique"
expect 2 '' ninefold solve --symbols 123 "$unique"

# What a terminal shows can be pasted back.
expect 0 "$solution" ninefold convert <(NO_COLOR=1 on_terminal "ninefold solve $unique")

expect 2 '' ninefold solve /dev/null
said 'no puzzle found'
expect 2 '' ninefold solve <(iconv -t UTF-16LE <<<"$unique")
said 'byte-order mark'
expect 2 "$solution" ninefold solve <(gzip <<<"$unique" | head -c -4)
said 'cut short'
expect 2 invalid ninefold solve <(fold -w9 <<<"${unique:0:72}${unique:0:9}" | sed 8G)
said 'a gap after row 8'
expect 2 "$solution" ninefold solve <<<"<opensudoku><game data='$unique'/>
<name>A & B</name><game data='$two'/></opensudoku>"
said ':2: bad XML: a stray character'
said 'no game from here on is read'
expect 2 "$solution" ninefold solve <<<"<opensudoku><game data='$unique'/>"
said 'cut short'
expect 0 "$solution"$'\n'"$solution" ninefold solve <(gzip <<<"$unique" && gzip <<<"$unique")

# A co-process hears about grids, JSON and short lines too.
coproc solver { ninefold solve 2>/dev/null; }
ask() {
    echo "$1" >&"${solver[1]}"
    read -r -t 30 answer <&"${solver[0]}"
    holds [ "$answer" = "$2" ]
}
ask "$unique" "$solution"
ask 12345 invalid
ask "$solution" "$solution"
ask "$(fold -w9 <<<"$unique")" "$solution"
ask "{\"puzzle\": \"$two\"}" multiple
kill "$!"
