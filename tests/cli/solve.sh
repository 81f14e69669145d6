#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

expect 0 "$solution" ninefold solve "$unique"
expect 0 "$solution" ninefold solve "${unique//./0}"
expect 1 $'multiple\nnone\nnone' ninefold solve "$two" "$none" "$clash"
said 'argument:3: no solution: r1c1 and r1c5 are both 5'
yes "$none"$'\n'"$unique"$'\n'"$clash" | head -9000 >slips.txt
holds cmp <(ninefold solve slips.txt 2>&1 >/dev/null) \
    <(seq -f 'slips.txt:%g: no solution: r1c1 and r1c5 are both 5' 3 3 9000)
expect 1 none ninefold solve 1..1............
said 'r1c1 and r1c4 are both 1'

printf '# a comment\r\n\r\n%s rated 9.0\r\n%s\r\n%s' "$unique" "${unique:1}" "$unique" >mixed.txt
expect 2 "$solution"$'\ninvalid\n'"$solution" ninefold solve mixed.txt
said 'mixed.txt:4: 80 cells'
expect 2 invalid ninefold solve "${unique}1"
expect 0 "$solution"$'\n'"$solution" ninefold solve - "$unique" <<<"$unique"
expect 2 "$solution" ninefold solve absent.txt "$unique"
said 'absent.txt: No such file'
expect 2 '' ninefold solve .
said 'Is a directory'

ninefold solve --all "$two" "$none" "$unique" >all
holds [ $? = 1 ]
holds [ "$(sed 's/^[1-9]\{81\}$/grid/' all | tr '\n' ,)" = 'grid,grid,,,grid,,' ]
expect 0 "$(head -1 all)" ninefold solve --any "$two"
holds [ "$(ninefold solve --all --limit 5000 "$empty" | sort -u | wc -l)" = 5001 ]

expect 0 $'1\n2\n0\n0' ninefold count "$unique" "$two" "$none" "$clash"
expect 0 $'1\n2+' ninefold count --limit 2 "$unique" "$two"
expect 0 $'2\n100000+\n1' ninefold count --limit 100000 "$two" "$empty" "$unique"
expect 0 2 ninefold count --limit 0 "$two"
expect 1 unknown ninefold solve --max-guesses 0 "$two"
expect 1 $'1\nunknown' ninefold count --limit 0 --time-limit 1 "$unique" "$empty"

expect 2 '' ninefold solve --any --all "$two"
expect 2 '' ninefold count --limit -1 "$two"
said 'takes a whole number'
expect 2 '' ninefold solve --threads 0 "$two"
expect 2 '' ninefold solve --colour
said "unknown option '--colour'"
expect 2 '' ninefold frobnicate
NINEFOLD_ISA=mmx expect 2 '' ninefold solve "$unique"
said NINEFOLD_ISA
holds grep -q 'baseline, engine: batch' <(NINEFOLD_ISA=baseline NINEFOLD_ENGINE=batch ninefold --version)
holds grep -q -- --any <(ninefold solve --help)
